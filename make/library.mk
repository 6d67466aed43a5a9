# The libraries and the Fortran modules.
SOURCES := $(wildcard core/*.c control/*.c backends/host/*.c backends/check/*.c backends/simt/*.c ops/*/*.c ops/*/*/*.c src/*/*.c \
    interfaces/call/*.c interfaces/magma/*/*.c interfaces/*/library/*.c interfaces/generated/*.c)
SOURCES += $(if $(WITH_CUDA),$(wildcard backends/cuda/*.c magmablas/*/*.c magmablas/*/*.cu))
OBJECTS := $(SOURCES:%=$(BUILD)/obj/%.o)
SONAME := libgabbro.so.0
SHARED_LINKS := $(addprefix $(BUILD)/lib/,libgabbro.so libmagma.so libmagma.so.2)
LIBRARIES := $(SHARED_LINKS) $(addprefix $(BUILD)/lib/,$(SONAME) libgabbro.a libmagma.a libmagma_sparse.so libmagma_sparse.so.2 libmagma_sparse.a)
MODULES := $(BUILD)/include/magma.mod $(BUILD)/include/magma2.mod
PUBLIC_NAMES := magma_* magmaf_* magmablas_* magmablasf_* gabbro_* gabbrof_* lapack_*_const lapack_const_str cublas_*_const \
    blas_*_batched MAGMA_?_NAN MAGMA_?_INF ?gesdd_path ?gesvd_path

lib: $(LIBRARIES)
fortran: $(MODULES)

$(BUILD)/obj/%.c.o: %.c $(OPTIONS_STAMP)
	@mkdir -p $(@D) && echo "CC    $<"
	@$(CC) $(C_OPTIONS) $(CFLAGS) -fPIC -MMD -MP -c $< -o $@

# MAGMA's signatures have arguments that we do not need.
$(BUILD)/obj/interfaces/generated/%.c.o: C_OPTIONS += -Wno-unused-parameter

# CUDA's headers bring in <functional> and the special functions of <cmath>. No kernel uses them, and nvcc parses them four
# times for each file. Defining libstdc++'s include guards skips them.
$(BUILD)/obj/magmablas/%: private CUDA_OPTIONS += -D_GLIBCXX_FUNCTIONAL -D_GLIBCXX_BITS_SPECFUN_H

# wgmma is in sm_90a, which the same cards run. The PTX for later cards does without.
SM_90 := arch=compute_90,code=sm_90
$(BUILD)/obj/magmablas/level3/split_product.cu.o: private GENCODE := $(subst $(SM_90),$(subst 90,90a,$(SM_90)),$(GENCODE))

$(BUILD)/obj/%.cu.o: %.cu $(OPTIONS_STAMP)
	@mkdir -p $(@D) && echo "NVCC  $<"
	@$(NVCC) $(GENCODE) $(CUDA_OPTIONS) $(NVCCFLAGS) -MMD -MP -c $< -o $@

# A build for a later card leaves the kernels' portable branches uncompiled.
check-oldest-card: $(patsubst %,$(BUILD)/obj/%.ptx,$(filter %.cu,$(SOURCES)))
$(BUILD)/obj/%.cu.ptx: %.cu $(BUILD)/obj/%.cu.o
	@echo "NVCC  $< (compute_75)"
	@$(NVCC) -arch=compute_75 $(CUDA_OPTIONS) $(NVCCFLAGS) -ptx $< -o $@

# A layer opens the library inside other people's programs, where a shared libstdc++ or libblas.so.3 of ours would take
# the place of the one that the program loads later. So the few functions that we need of the C++ run time, and LAPACKE's
# wrappers, which bring in the latter, come from archives where there are such.
archive_or = $(if $(filter /%,$(shell $(CC) -print-file-name=$(1))),-l:$(1),$(2))
OWN_LAPACKE = $(if $(filter -L%,$(LAPACK_LIBS)),-llapacke,$(call archive_or,liblapacke.a,-llapacke))
OWN_LIBS = $(patsubst -llapacke,$(OWN_LAPACKE),$(patsubst -lstdc++,$(call archive_or,libsupc++.a,-lstdc++),$(LIBS)))

$(BUILD)/lib/$(SONAME): $(OBJECTS)
	@mkdir -p $(@D) && echo "LINK  $@"
	@echo '{ global: $(PUBLIC_NAMES:=;) local: *; };' > $(BUILD)/obj/exports.map
	@$(CC) -shared $(LDFLAGS) -Wl,-soname,$(SONAME),--version-script,$(BUILD)/obj/exports.map,-Bsymbolic-functions,-z,nodelete $^ $(OWN_LIBS) -o $@

ifdef TARGET_IS_GUESSED
.PHONY: say-target
$(filter %.cu.o,$(OBJECTS)): | say-target
say-target:
	@echo "No card that nvcc knows is present, so this builds for $(strip $(GPU_TARGET)). Any card but an H100 or H200 would first"
	@echo "spend tens of seconds compiling that PTX. Name your card in GPU_TARGET, or give GPU_TARGET=all."
endif

$(SHARED_LINKS): $(BUILD)/lib/$(SONAME)
	@ln -sf $(SONAME) $@

# One object with only the public names global, so that names such as `potrf` cannot clash with the program's.
$(BUILD)/lib/libgabbro.a: $(OBJECTS)
	@mkdir -p $(@D) && echo "AR    $@"
	@$(LD) -r --force-group-allocation $^ -o $(BUILD)/obj/gabbro.o
	@objcopy --wildcard $(PUBLIC_NAMES:%=--keep-global-symbol='%') $(BUILD)/obj/gabbro.o
	@$(AR) rcs $@ $(BUILD)/obj/gabbro.o

$(BUILD)/lib/libmagma.a: $(BUILD)/lib/libgabbro.a
	@ln -sf libgabbro.a $@

# Empty. Some build systems link it whether or not they call it.
$(BUILD)/lib/libmagma_sparse.so.2:
	@mkdir -p $(@D) && echo "LINK  $@"
	@$(CC) -shared -Wl,-soname,$(@F) -x c /dev/null -o $@

$(BUILD)/lib/libmagma_sparse.so: $(BUILD)/lib/libmagma_sparse.so.2
	@ln -sf $(<F) $@

$(BUILD)/lib/libmagma_sparse.a:
	@mkdir -p $(@D) && $(AR) rcs $@

# The modules hold interfaces and constants, and no code.
$(BUILD)/include/%.mod: interfaces/generated/%.F90 $(OPTIONS_STAMP)
	@mkdir -p $(@D) && echo "FC    $<"
	@$(FC) $(ILP64_FLAG) $(FFLAGS) -fsyntax-only -J $(@D) $< && touch $@
