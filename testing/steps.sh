# Runs the steps of testing/run side by side, and counts their results. It needs $build and $here.
bin=$build/bin scratch=$(mktemp -d) steps=0
trap 'rm -rf "$scratch"' EXIT
touch "$scratch"/{counts,failures,skipped}
job_count=${TEST_JOBS:-$(nproc)}

# If this fails, the steps only start more slowly.
"$here/empty_cublas" "$build" "$scratch/cublas" 2>/dev/null

# Sets $title to a step's full title, and tells whether TEST_STEPS matches it and TEST_OMIT does not.
is_wanted() {
    title=${GABBRO_BACKEND:+$GABBRO_BACKEND${GABBRO_PANEL:+, $GABBRO_PANEL panels}: }$1
    [[ $title =~ ${TEST_STEPS:-.} && ! $title =~ ${TEST_OMIT:-^$} ]]
}

settings() { env | grep -E '^(GABBRO|MAGMA|OPENBLAS|TEST_FAMILY)' | sort | tr '\n' ' '; }

# Runs a command, and records the counts on its last line, or else counts it as one test.
run_step() {
    local title=$1 output status good=0 bad=0 started=$SECONDS report
    shift
    [[ ${GABBRO_BACKEND:-cuda} == cuda ]] || export LD_LIBRARY_PATH=$scratch/cublas${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}
    output=$(timeout --foreground -k 10 "${TEST_SECONDS:-1800}" "$@" 2>&1)
    status=$?
    if [[ ${output##*$'\n'} =~ ^([0-9]+)\ passed,\ ([0-9]+)\ failed$ ]]; then
        good=${BASH_REMATCH[1]} bad=${BASH_REMATCH[2]}
    else
        good=$((status == 0))
    fi
    ((status != 0 && bad == 0)) && bad=1
    ((status == 124)) && output+=$'\nIt ran out of time.'
    printf -v report '%-7s %-72s %6d tests %4d s' "$( ((bad)) && echo FAILED || echo ok)" "$title" $((good + bad)) $((SECONDS - started))
    if ((bad)); then
        echo "$report" >>"$scratch/failures"
        report+=$'\n'$(printf '%s\nIts status was %d. To repeat it: %s%s\n' "$(shortened <<<"$output")" $status "$(settings)" \
            "$(shortest_command "$output" "$@")" | sed 's/^/        /')
    fi
    flock "$scratch/counts" cat <<<"$report"
    echo "$good $bad" >>"$scratch/counts"
}

# Takes a step's output and its command. Of the names in $part_names, it keeps those in the output, if there are any.
shortest_command() {
    local names=(${part_names:-}) failed
    failed=$(grep -o '\w*' <<<"$1" | sed 's/^testing_//' | grep -Fx "${part_names:-}" | sort -u | xargs)
    printf '%q ' "${@:2:$#-1-${#names[@]}}"
    echo "${failed:-${names[*]}}"
}

# The first failure is often the cause of the others, and a crash explains itself last.
shortened() {
    awk '{ line[NR] = $0 } END { for (i = 1; i <= NR; i++) if (i <= 20 || i > NR - 20) print line[i]; else if (i == 21) print "..." }'
}

# step TITLE COMMAND...
step() {
    is_wanted "$1" || return 0
    while (($(jobs -rp | wc -l) >= job_count)); do wait -n; done
    ((++steps))
    run_step "$title" "${@:2}" &
}

# skip TITLE REASON
skip() { ! is_wanted "$1" || echo "skipped $title, because $2" >>"$scratch/skipped"; }

# step_in_parts TITLE FEWEST NAMES COMMAND...: shares the names among the jobs, but gives each the fewest that is worth a process.
step_in_parts() {
    local count=$(wc -l <<<"$3") part part_names=$3
    local parts=$((count / $2 < job_count ? count / $2 : job_count))
    if ((parts < 2)); then
        step "$1" "${@:4}" $part_names
        return
    fi
    for ((part = 1; part <= parts; part++)); do
        part_names=$(sed -n "$part~${parts}p" <<<"$3")
        TEST_STEPS= step "$1, part $part" "${@:4}" $part_names
    done
}

# with_testers TITLE PATTERN OPTION...: the pattern is a Perl regular expression for the names after testing_.
all_testers=$("$bin/tester" --list) || exit
with_testers() {
    local names
    is_wanted "$1" || return 0
    if names=$(grep -Px "$2" <<<"${all_testers//testing_/}"); then
        step_in_parts "$1" 40 "$names" "$bin/tester" --quiet "${@:3}"
    elif [[ -z ${TEST_FAMILY:-} ]]; then
        step "$1" sh -c 'echo "No tester matches $0" && false' "$2"
    fi
}
sweep() { with_testers "$1" "$2" --sweep --batch 5 "${@:3}"; }

with_unit_tests() { ! is_wanted "$1" || step_in_parts "$1" 8 "$("$bin/unit_tests" --list "$2")" "$bin/unit_tests"; }

has_gpu() { nvidia-smi -L 2>/dev/null | grep -q '^GPU ' || compgen -G "${GPU_DEVICE_FILES:-/dev/nvidia[0-9]*}" >/dev/null; }
start_backend=("$bin/tester" --quiet -n 1 slaset)

# Whether to test a back end. One that should start and does not is a failure.
is_usable() {
    local -x GABBRO_BACKEND=$1 GABBRO_PANEL=
    if [[ -n $asked_backends && " $asked_backends " != *" $1 "* ]]; then
        skip 'all tests' "GABBRO_BACKEND is $asked_backends"
    elif "${start_backend[@]}" >/dev/null 2>&1; then
        return 0
    elif [[ $1 == simt && -z $asked_backends && ! -e $build/lib/libgabbro_simt.so ]]; then
        skip 'all tests' 'its library was not built; that needs a C++ compiler, and no sanitizer'
    elif [[ $1 != cuda || -n $asked_backends ]]; then
        TEST_STEPS= step 'starting the back end' "${start_backend[@]}"
    elif ! grep -qa libcudart "$build/lib/libgabbro.so"; then
        skip 'all tests' 'the library was built without nvcc'
    elif [[ ${CUDA_VISIBLE_DEVICES-all} =~ ^(|-1)$ ]]; then
        skip 'all tests' 'CUDA_VISIBLE_DEVICES hides every GPU'
    elif has_gpu; then
        TEST_STEPS= step 'starting the back end, since a GPU is present' "${start_backend[@]}"
    else
        skip 'all tests' 'there is no GPU'
    fi
    return 1
}
asked_backends=${GABBRO_BACKEND:-}
unset GABBRO_BACKEND

# A step that died without a count has failed, and so has a run of no steps.
summarize() {
    wait
    sort -u "$scratch/skipped"
    [[ -z ${GABBRO_PANEL:-} ]] || echo "skipped the other kind of panel, because GABBRO_PANEL is $GABBRO_PANEL"
    [[ -z ${TEST_FAMILY:-} ]] || echo "skipped the layers, the examples, the tools, and every family but $TEST_FAMILY"
    [[ -z ${TEST_STEPS:-} ]] || echo "skipped the steps whose titles do not match $TEST_STEPS"
    [[ -z ${TEST_OMIT:-} ]] || echo "skipped the steps whose titles match $TEST_OMIT"
    cat "$scratch/failures"
    awk -v steps=$steps '{ good += $1; bad += $2 }
        END { bad += steps - NR; print good + 0 " passed, " bad " failed"; exit bad > 0 || good == 0 }' "$scratch/counts"
}
