# Builds Gabbro under build/. docs/install.md describes the targets, and make.inc.example the options.
-include make.inc
include make/options.mk

.DELETE_ON_ERROR:
.PHONY: all lib fortran testers examples bench check check-threads fuzz test demo install generate format clean packages
.DEFAULT_GOAL := all

all: lib testers $(if $(FC_FOUND),fortran)

include make/library.mk
include make/programs.mk
include $(if $(SCALAPACK_LIBS),make/scalapack.mk)

check: all examples $(BUILD)/bin/unit_tests $(if $(WITH_CUDA),$(BUILD)/bin/stand_in_tests) \
    $(if $(FC_FOUND),$(BUILD)/bin/fortran_errors $(if $(ILP64_FLAG),,$(BUILD)/bin/unedited_zgemm $(BUILD)/bin/linked_zgemm))
	@FC=$(FC) testing/run $(BUILD)

# For a build with ThreadSanitizer, which cannot see into OpenBLAS's threads.
check-threads: $(BUILD)/bin/unit_tests
	@for backend in check host; do GABBRO_BACKEND=$$backend OPENBLAS_NUM_THREADS=1 $< 'threads_*' || exit; done

fuzz: $(BUILD)/bin/fuzz_matrix_market
	@mkdir -p $(BUILD)/corpus
	$< -max_total_time=$(FUZZ_SECONDS) -timeout=10 -verbosity=0 -print_final_stats=1 -artifact_prefix=$(BUILD)/ \
	    $(BUILD)/corpus testing/fuzz/seeds

# The packages come first, and make starts again, since it has looked for them already.
test: packages
	@tools/install-packages libopenmpi-dev libscalapack-openmpi-dev scalapack-mpi-test liblapack-test libblas-test \
	    python3-numpy
	@$(MAKE) --no-print-directory check

demo: packages
	@$(MAKE) --no-print-directory all
	$(BUILD)/bin/testing_dgesv -n 1000:3000:1000
	$(BUILD)/bin/testing_dposv -n 1000:3000:1000
	$(BUILD)/bin/testing_zgels -n 2000,1000
	$(BUILD)/bin/testing_dsyevd -JV -n 1000 -n 2000

packages:
	@tools/install-packages gcc libc6-dev libopenblas-dev liblapacke-dev

install: lib $(if $(FC_FOUND),fortran)
	install -d "$(DESTDIR)$(prefix)/include" "$(DESTDIR)$(prefix)/lib/pkgconfig"
	install -m 644 include/*.h $(if $(FC_FOUND),$(MODULES)) "$(DESTDIR)$(prefix)/include"
	$(if $(ILP64_FLAG),sed -i '/^\/\* `make install`/a #define MAGMA_ILP64 1' "$(DESTDIR)$(prefix)/include/magma_config.h")
	cp -P --remove-destination $(LIBRARIES) "$(DESTDIR)$(prefix)/lib"
	printf '%s\n' 'prefix=$(prefix)' 'Name: magma' "Description: Gabbro $(VERSION), an implementation of MAGMA's API" \
	    'Version: 2.9.0' 'Cflags: -I$${prefix}/include $(if $(WITH_CUDA),-I$(CUDA_HOME)/include)' \
	    'Libs: -L$${prefix}/lib -lgabbro' 'Libs.private: $(LIBS)' > "$(DESTDIR)$(prefix)/lib/pkgconfig/magma.pc"
	ln -sf magma.pc "$(DESTDIR)$(prefix)/lib/pkgconfig/gabbro.pc"

generate:
	python3 -B -m tools.generate

format:
	clang-format -i $$(tools/list-sources '*.c' '*.h' '*.cu' '*.cuh')

clean:
	rm -rf $(BUILD)

-include $(shell find $(BUILD)/obj -name '*.d' 2>/dev/null)
