# The defaults of make.inc's options, and the flags that follow from them.
VERSION := 0.1.0
BUILD ?= build
prefix ?= /usr/local
CFLAGS ?= -O2 -g
NVCCFLAGS ?= -O3
LAPACK_LIBS ?= -llapacke -lopenblas
NVCC ?= $(or $(shell command -v nvcc),$(wildcard /usr/local/cuda/bin/nvcc))
ifeq ($(origin FC),default)
FC := gfortran
endif

found_library = $(if $(filter /%,$(shell $(CC) -print-file-name=lib$(1).so)),-l$(1))
SCALAPACK_LIBS ?= $(firstword $(foreach name,scalapack-openmpi scalapack-mpich scalapack,$(call found_library,$(name))))

NVCC := $(NVCC)
SCALAPACK_LIBS := $(SCALAPACK_LIBS)
FC_FOUND := $(if $(FC),$(shell command -v $(FC)))
WITH_CUDA := $(if $(NVCC),1)
ILP64_FLAG := $(if $(filter 1,$(ILP64)),-DMAGMA_ILP64)
WARNINGS := -Wall -Wextra -Wno-missing-field-initializers $(if $(WERROR),-Werror)
DEFINES := -I. -Iinclude $(ILP64_FLAG) $(CPPFLAGS)
C_OPTIONS := -std=c11 -D_GNU_SOURCE -DGABBRO_VERSION=\"$(VERSION)\" $(DEFINES) $(WARNINGS)
LIBS := $(LAPACK_LIBS) -lm -pthread

ifdef WITH_CUDA
CUDA_HOME ?= $(patsubst %/bin/,%,$(dir $(realpath $(shell command -v $(NVCC)))))
CARDS := $(shell nvidia-smi --query-gpu=compute_cap --format=csv,noheader 2>/dev/null | grep -E '^[0-9]+\.[0-9]$$' | sort -u)
GPU_TARGET ?= $(or $(addprefix sm_,$(subst .,,$(CARDS))),sm_90)

# Machine code for each sm_ target, and PTX for each compute_ one and for the oldest card that we support.
ARCHS := $(patsubst sm_%,%,$(filter sm_%,$(GPU_TARGET)))
GENCODE := $(foreach a,$(ARCHS),-gencode arch=compute_$(a),code=sm_$(a)) \
    $(foreach p,$(sort compute_75 $(filter compute_%,$(GPU_TARGET))),-gencode arch=$(p),code=$(p))
CUDA_OPTIONS := -std=c++17 --extended-lambda $(GENCODE) $(DEFINES) $(addprefix -Xcompiler ,$(WARNINGS) -fPIC) \
    $(if $(WERROR),-Werror all-warnings)
comma := ,
C_OPTIONS += -DGABBRO_WITH_CUDA -DGABBRO_ARCHS=$(subst $() ,,$(addsuffix $(comma),$(ARCHS))) $(addprefix -isystem ,$(filter-out /usr/include,$(CUDA_HOME)/include))
CUDA_LIBS := -L$(CUDA_HOME)/lib64 -Wl,-rpath,$(CUDA_HOME)/lib64 -lcublas -lcudart
LIBS += $(CUDA_LIBS) -lstdc++ -ldl
endif

# Objects are rebuilt when the options change.
OPTIONS_STAMP := $(BUILD)/obj/options
OPTIONS := $(strip $(CC) $(C_OPTIONS) $(CFLAGS) $(CUDA_OPTIONS) $(NVCCFLAGS) $(LDFLAGS) $(LIBS))
ifneq ($(OPTIONS),$(file <$(OPTIONS_STAMP)))
$(shell mkdir -p $(BUILD)/obj)
$(file >$(OPTIONS_STAMP),$(OPTIONS))
endif
$(OPTIONS_STAMP): ;

.PHONY: print-c-options
print-c-options:
	@echo '$(C_OPTIONS)'
