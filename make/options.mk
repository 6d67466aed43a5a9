# The defaults of make.inc's options, and the flags that follow from them.
VERSION := 0.1.0
BUILD ?= build
include make/remembered.mk

prefix ?= /usr/local
libdir ?= lib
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
ILP64_FLAG := $(if $(filter 1,$(ILP64))$(filter -DMKL_ILP64% -DMAGMA_ILP64%,$(CPPFLAGS) $(CFLAGS) $(NVCCFLAGS) $(FFLAGS)),-DMAGMA_ILP64)
WARNINGS := -Wall -Wextra -Wno-missing-field-initializers $(if $(WERROR),-Werror)
DEFINES := -I. -Iinclude $(ILP64_FLAG) $(CPPFLAGS)
C_OPTIONS := -std=c11 -D_GNU_SOURCE -DGABBRO_VERSION=\"$(VERSION)\" $(DEFINES) $(WARNINGS)
LIBS := $(LAPACK_LIBS) -lm -pthread -ldl

ifdef WITH_CUDA
CUDA_HOME ?= $(patsubst %/bin/,%,$(dir $(realpath $(shell command -v $(NVCC)))))
include make/gpu_target.mk
CUDA_OPTIONS := -std=c++17 --extended-lambda $(DEFINES) $(addprefix -Xcompiler ,$(WARNINGS) -fPIC) \
    $(if $(WERROR),-Werror all-warnings)
comma := ,
C_OPTIONS += -DGABBRO_WITH_CUDA -DGABBRO_ARCHS=$(subst $() ,,$(addsuffix $(comma),$(ARCHS))) \
    -DGABBRO_OLDEST_PTX=$(firstword $(PTX_ARCHS)) $(addprefix -isystem ,$(filter-out /usr/include,$(CUDA_HOME)/include))
CUDA_LIBS := -L$(CUDA_HOME)/lib64 -Wl,-rpath,$(CUDA_HOME)/lib64 -lcublas -lcudart
LIBS += $(CUDA_LIBS) -lstdc++
endif

# The options have been accepted. Objects are rebuilt when they change.
OPTIONS_STAMP := $(BUILD)/obj/options
$(remember_options)
$(call update_file,$(OPTIONS_STAMP),$(strip $(CC) $(C_OPTIONS) $(CFLAGS) $(GENCODE) $(CUDA_OPTIONS) $(NVCCFLAGS) $(LDFLAGS) $(LIBS)))
$(OPTIONS_STAMP): ;

# For scripts: `make print-C_OPTIONS` prints that variable.
print-%:
	@echo '$(strip $($*))'
