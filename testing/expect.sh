# For tests that are shell scripts.
passed=0 failed=0

# expect STATUS PATTERN COMMAND...: the command exits so, and prints a line that matches.
expect() {
    local wanted=$1 pattern=$2 output status
    shift 2
    output=$("$@" 2>&1)
    status=$?
    if ((status == wanted)) && grep -Eq -- "$pattern" <<<"$output"; then
        ((++passed))
    else
        printf 'FAILED %s\nwanted status %s and /%s/, but got status %s and:\n%s\n' "$*" "$wanted" "$pattern" $status "$output"
        ((++failed))
    fi
}

# What LD_PRELOAD must hold for a library: a sanitizer's runtime has to come first.
sanitizer_of() { ldd "$1" | awk '/libasan/ { print $3 ":" }'; }
preload_of() { echo "$(sanitizer_of "$1")$1"; }

summarize() {
    echo "$passed passed, $failed failed"
    ((failed == 0))
}
