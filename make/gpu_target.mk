# Turns GPU_TARGET into nvcc's options. A build on a machine with no card will run on cards that we do not know, so by
# default it also gets the portable PTX. A package gets machine code for all.
CARDS := $(shell nvidia-smi --query-gpu=compute_cap --format=csv,noheader 2>/dev/null | grep -E '^[0-9]+\.[0-9]$$')
NVCC_ARCHS := $(patsubst compute_%,%,$(shell $(NVCC) --list-gpu-arch 2>/dev/null))
TOO_OLD := Fermi Kepler Maxwell Pascal Volta $(foreach arch,20 30 32 35 37 50 52 53 60 61 62 70 72,sm_$(arch) compute_$(arch))
USABLE := $(filter-out $(TOO_OLD),$(foreach arch,$(NVCC_ARCHS),sm_$(arch) compute_$(arch)))
CARD_TARGETS := $(sort $(addprefix sm_,$(subst .,,$(CARDS))))
USABLE_CARDS := $(filter $(USABLE),$(CARD_TARGETS))
PORTABLE := $(or $(if $(CARDS),,no card),$(filter-out $(USABLE),$(CARD_TARGETS)))
ifeq ($(strip $(GPU_TARGET))$(filter deb,$(MAKECMDGOALS)),deb)
override GPU_TARGET := all
else ifeq ($(strip $(GPU_TARGET)),)
override GPU_TARGET := $(or $(USABLE_CARDS),sm_90) $(if $(PORTABLE),compute_75)
TARGET_IS_GUESSED := $(if $(USABLE_CARDS),,yes)
endif

# MAGMA's names, and those of the generations since.
TARGETS_OF_Turing := sm_75
TARGETS_OF_Ampere := sm_80
TARGETS_OF_Ada := sm_89
TARGETS_OF_Hopper := sm_90
TARGETS_OF_Blackwell := sm_100 sm_120
TARGETS_OF_all := sm_75 sm_80 sm_86 sm_89 sm_90 $(filter $(USABLE),sm_100 sm_120) compute_90
TARGETS := $(foreach name,$(filter-out $(TOO_OLD),$(GPU_TARGET)),$(or $(TARGETS_OF_$(name)),$(name)))

ifneq ($(MAKECMDGOALS),clean)
ifeq ($(NVCC_ARCHS),)
$(error NVCC is $(NVCC), which does not run. Name a CUDA compiler, or give NVCC= to build for the CPU alone)
else ifneq ($(filter-out $(USABLE),$(TARGETS)),)
$(error GPU_TARGET has $(filter-out $(USABLE),$(TARGETS)), which is unknown. It takes Turing, Ampere, Ada, Hopper, Blackwell, all, \
    and sm_XX or compute_XX for $(patsubst sm_%,%,$(filter sm_%,$(USABLE))))
else ifeq ($(strip $(TARGETS)),)
$(error GPU_TARGET has only cards older than Turing (sm_75), which Gabbro does not support)
else ifneq ($(filter $(TOO_OLD),$(GPU_TARGET)),)
$(warning Leaving $(filter $(TOO_OLD),$(GPU_TARGET)) out of GPU_TARGET: Gabbro needs Turing (sm_75) or later)
endif
endif

# Unless some PTX is named, the newest target's is kept for later cards, as in MAGMA. It takes no time to compile.
archs_of = $(shell printf '%s\n' $(patsubst $(1)_%,%,$(filter $(1)_%,$(2))) | sort -nu)
ARCHS := $(call archs_of,sm,$(TARGETS))
PTX_ARCHS := $(call archs_of,compute,$(or $(filter compute_%,$(TARGETS)),compute_$(lastword $(ARCHS))))
GENCODE := $(foreach arch,$(ARCHS),-gencode arch=compute_$(arch),code=sm_$(arch)) \
    $(foreach arch,$(PTX_ARCHS),-gencode arch=compute_$(arch),code=compute_$(arch))

# nvcc compresses only PTX by itself.
ifneq ($(word 2,$(ARCHS)),)
GENCODE += -Xfatbin -compress-all
endif
