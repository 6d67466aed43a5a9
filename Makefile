# Builds Gabbro under build/. docs/install.md describes the targets, and make.inc.example the options.
-include make.inc
include make/options.mk

.DELETE_ON_ERROR:
.PHONY: all lib fortran testers examples bench check check-gpu quick check-oldest-card check-threads fuzz test demo install uninstall dist deb generate format clean packages
.DEFAULT_GOAL := all

all: lib testers $(if $(FC_FOUND),fortran)

include make/library.mk
include make/programs.mk
include make/layers.mk
include make/python.mk
include make/simt.mk
include $(if $(SCALAPACK_LIBS),make/scalapack.mk)
include make/packaging.mk

check: all examples $(BUILD)/bin/unit_tests $(if $(WITH_CUDA),$(BUILD)/bin/stand_in_tests $(BUILD)/bin/gpu_suite) \
    $(if $(FC_FOUND),$(addprefix $(BUILD)/bin/fortran_,errors forms keywords) \
    $(if $(ILP64_FLAG),,$(BUILD)/bin/unedited_zgemm $(BUILD)/bin/linked_zgemm))
	@FC=$(FC) LAPACK_LIBS='$(LAPACK_LIBS)' TEST_FAMILY=$(FAMILY) testing/run $(BUILD)

simt: $(BUILD)/bin/gpu_suite
check-gpu: $(BUILD)/bin/gpu_suite $(if $(filter simt,$(GABBRO_BACKEND)),simt)
	@OPENBLAS_NUM_THREADS=2 $<

# The broad steps of testing/run, at small sizes.
QUICK_STEPS := tiny|misaligned|every eigensolver|around the|slabs on 1|gpu panels: unit tests
quick: $(BUILD)/bin/tester $(BUILD)/bin/unit_tests
	@GABBRO_BACKEND=check GABBRO_CHECK_PAGES=open TEST_FAMILY=$(FAMILY) TEST_STEPS='$(QUICK_STEPS)' testing/run $(BUILD)

# For a build with ThreadSanitizer, which cannot see into OpenBLAS's threads.
check-threads: $(BUILD)/bin/unit_tests
	@for backend in check host; do GABBRO_BACKEND=$$backend OPENBLAS_NUM_THREADS=1 $< 'threads_*' || exit; done

fuzz: $(BUILD)/bin/fuzz_matrix_market
	@mkdir -p $(BUILD)/corpus
	$< -max_total_time=$(FUZZ_SECONDS) -timeout=10 -verbosity=0 -print_final_stats=1 -artifact_prefix=$(BUILD)/ \
	    $(BUILD)/corpus testing/fuzz/seeds

# The packages come first, and make starts again, since it has looked for them already.
test: packages
	@tools/install-packages g++ libopenmpi-dev libscalapack-openmpi-dev scalapack-mpi-test liblapack-test libblas-test \
	    liblapack3 libblas3 libopenblas64-0 python3-numpy
	@$(MAKE) --no-print-directory check

demo: packages
	@$(MAKE) --no-print-directory all
	$(BUILD)/bin/testing_dgesv -n 1000:3000:1000
	$(BUILD)/bin/testing_dposv -n 1000:3000:1000
	$(BUILD)/bin/testing_zgels -n 2000,1000
	$(BUILD)/bin/testing_dsyevd -JV -n 1000 -n 2000

packages:
	@tools/install-packages gcc libc6-dev libopenblas-dev liblapacke-dev

generate:
	python3 -B -m tools.generate
	python3 -B -m tools.figures

format:
	clang-format -i $$(tools/list-sources '*.c' '*.h' '*.cu' '*.cuh' '*.cpp')

clean:
	rm -rf $(BUILD)

-include $(shell find $(BUILD)/obj -name '*.d' 2>/dev/null)
