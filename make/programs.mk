# The testers, unit tests, benchmark and examples.
objects_of = $(patsubst %,$(BUILD)/obj/%.o,$(wildcard $(1)))
SUPPORT := $(call objects_of,testing/support/*.c)
TRIALS := $(call objects_of,testing/tester/batch.c testing/tester/catalog.c testing/tester/trial.c testing/routines/*.c)
TESTERS := $(call objects_of,testing/tester/options.c testing/tester/report.c testing/tester/run.c) $(TRIALS) $(SUPPORT)
LIBRARY_FOLDER = ../lib# as seen from a program's folder
LINK_GABBRO = -L$(BUILD)/lib -Wl,-rpath,'$$ORIGIN/$(LIBRARY_FOLDER)' -lgabbro
EXAMPLES := $(BUILD)/bin/example_c $(BUILD)/bin/example_static $(if $(WITH_CUDA),$(BUILD)/bin/example_graph) \
    $(if $(FC_FOUND),$(BUILD)/bin/example_magma $(BUILD)/bin/example_magma2)

# The installed programs are linked apart, since their libraries may lie elsewhere.
INSTALLED := $(BUILD)/obj

FUZZ_CC ?= clang
FUZZ_SECONDS ?= 600

testers: $(BUILD)/bin/tester $(BUILD)/bin/gabbro-info
examples: $(EXAMPLES)
bench: $(if $(WITH_CUDA),all $(BUILD)/bin/benchmark $(BUILD)/bin/unedited_benchmark)
	$(if $(WITH_CUDA),,$(error The benchmark needs nvcc))

# One program stands behind every testing_* name.
define link_testers
@mkdir -p $(@D) && echo "LINK  $@"
@$(CC) $(LDFLAGS) $(filter %.o,$^) $(1) $(LINK_GABBRO) $(LIBS) -o $@
@names=$$(TEST_FAMILY= $@ --list) && for name in $$names; do ln -sf $(@F) $(@D)/$$name; done
endef

$(BUILD)/bin/tester: $(call objects_of,testing/tester/main.c) $(TESTERS) $(SHARED_LINKS)
	$(link_testers)

# It needs no shared library beyond libgabbro's. LAPACKE's archive leaves the generators of test matrices to another.
$(BUILD)/bin/gabbro-info $(INSTALLED)/gabbro-info: $(call objects_of,testing/info/*.c) $(TRIALS) $(SUPPORT) $(SHARED_LINKS)
	@mkdir -p $(@D) && echo "LINK  $@"
	@$(CC) $(LDFLAGS) $(filter %.o,$^) $(LINK_GABBRO) $(patsubst -l:liblapacke.a,-l:liblapacke.a $(call archive_or,libtmglib.a),$(OWN_LIBS)) -o $@

# Linked with the objects, so that the tests can reach inside.
$(BUILD)/bin/unit_tests: $(call objects_of,testing/unit/*.c) $(TRIALS) $(SUPPORT) $(OBJECTS)
	@mkdir -p $(@D) && echo "LINK  $@"
	@$(CC) $(LDFLAGS) $^ $(LIBS) -o $@

$(BUILD)/bin/gpu_suite: $(call objects_of,testing/gpu_suite/*.c) $(TESTERS) $(OBJECTS)
	@mkdir -p $(@D) && echo "LINK  $@"
	@$(CC) $(LDFLAGS) $^ $(LIBS) -o $@

$(BUILD)/bin/stand_in_tests: $(call objects_of,testing/stand_in/*.c testing/unit/main.c testing/unit/matrices.c) $(SUPPORT) $(OBJECTS)
	@mkdir -p $(@D) && echo "LINK  $@"
	@$(CC) $(LDFLAGS) $^ $(LIBS) -o $@

$(BUILD)/bin/benchmark: $(call objects_of,testing/benchmark/*.c testing/benchmark/*.cu) $(SUPPORT) $(SHARED_LINKS)
	@mkdir -p $(@D) && echo "LINK  $@"
	@$(CC) $(LDFLAGS) $(filter %.o,$^) $(LINK_GABBRO) $(LIBS) -lcusolver -o $@

# Needs clang and its libFuzzer. The reader's refusals go to the fuzzer instead of ending the process.
$(BUILD)/bin/fuzz_matrix_market: testing/fuzz/matrix_market.c testing/support/matrix_market.c testing/support/dense.c
	@mkdir -p $(@D) && echo "CC    $<"
	@$(FUZZ_CC) -std=c11 -D_GNU_SOURCE $(DEFINES) -O1 -g -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all \
	    -Wl,--wrap=die,--wrap=fits_in_memory $^ -lm -o $@

$(BUILD)/bin/example_c: examples/solve.c $(SHARED_LINKS)
	@mkdir -p $(@D) && echo "CC    $<"
	@$(CC) -std=c11 -Iinclude $(ILP64_FLAG) $(WARNINGS) $(CFLAGS) $(LDFLAGS) $< $(LINK_GABBRO) -lm -o $@

$(BUILD)/bin/example_static: examples/solve.c $(BUILD)/lib/libgabbro.a
	@mkdir -p $(@D) && echo "CC    $< (static)"
	@$(CC) -std=c11 -Iinclude $(ILP64_FLAG) $(WARNINGS) $(CFLAGS) $(LDFLAGS) $^ $(LIBS) -o $@

$(BUILD)/bin/example_graph: examples/graph.c $(SHARED_LINKS)
	@mkdir -p $(@D) && echo "CC    $<"
	@$(CC) -std=c11 -Iinclude $(CUDA_CFLAGS:-I%=-isystem %) $(ILP64_FLAG) $(WARNINGS) $(CFLAGS) $(LDFLAGS) $< $(LINK_GABBRO) $(CUDA_LIBS) -o $@

LINK_FORTRAN = $(FC) -I$(BUILD)/include $(if $(ILP64_FLAG),-fdefault-integer-8) -Wall $(if $(WERROR),-Werror) $(FFLAGS) \
    $(LDFLAGS) $< $(LINK_GABBRO) -o $@

$(BUILD)/bin/example_%: examples/solve_%.f90 $(MODULES) $(SHARED_LINKS)
	@mkdir -p $(@D) && echo "FC    $<"
	@$(LINK_FORTRAN)

$(BUILD)/bin/fortran_%: testing/fortran/%.f90 $(MODULES) $(SHARED_LINKS)
	@mkdir -p $(@D) && echo "FC    $<"
	@$(LINK_FORTRAN)

# One program that knows only BLAS: for preloading the LAPACK layer, and linked with that.
$(BUILD)/bin/unedited_zgemm: testing/lapack/zgemm.f90
	@mkdir -p $(@D) && echo "FC    $<"
	@$(FC) -Wall $(if $(WERROR),-Werror) -O2 $(FFLAGS) $< $(LAPACK_LIBS) -o $@

$(BUILD)/bin/linked_zgemm: testing/lapack/zgemm.f90 $(BUILD)/lib/libgabbro_lapack.so
	@mkdir -p $(@D) && echo "FC    $<"
	@$(FC) -O2 $(FFLAGS) $(LDFLAGS) $< $(LINK_GABBRO)_lapack $(LAPACK_LIBS) -o $@

$(BUILD)/bin/unedited_benchmark: $(wildcard testing/benchmark/unedited/*.[ch])
	@mkdir -p $(@D) && echo "CC    $<"
	@$(CC) -std=c11 -D_GNU_SOURCE $(WARNINGS) $(CFLAGS) $(filter %.c,$^) $(LAPACK_LIBS) -lm -o $@
