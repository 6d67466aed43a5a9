# The layers, which stand in front of other libraries, and the launcher that preloads them. They link only libc.
LAYER_BASE := $(call objects_of,interfaces/layer/*.c core/status.c)
LAYER_OF_LAPACK := $(call objects_of,interfaces/lapack/*.c)
LAYER_OF_SCALAPACK := $(call objects_of,interfaces/scalapack/*.c control/launch.c)
LAYER_OF_CUSOLVER := $(call objects_of,interfaces/cusolver/*.c control/crossovers.c)
LAUNCHER := $(BUILD)/bin/gabbro-run

# The pivots of LAPACK and cuSOLVER go to the drivers as 32-bit integers.
LAYERS := $(patsubst %,$(BUILD)/lib/libgabbro_%.so,$(if $(ILP64_FLAG),,lapack cusolver) scalapack)
LIBRARIES += $(LAYERS) $(LAYERS:=.0)
lib: $(LAYERS) $(LAUNCHER)

# Takes the names that the layer exports.
define link_layer
@echo "LINK  $@"
@echo '{ global: $(1:=;) local: *; };' > $(BUILD)/obj/$(@F).map
@$(CC) -shared $(LDFLAGS) -Wl,-soname,$(@F).0,--version-script,$(BUILD)/obj/$(@F).map,-z,nodelete $^ -ldl -o $@.0
@ln -sf $(@F).0 $@
endef

$(BUILD)/lib/libgabbro_lapack.so: $(LAYER_OF_LAPACK) $(LAYER_BASE) | $(SHARED_LINKS)
	$(call link_layer,[sdcz]*_ cblas_* scipy_* dlclose)

$(BUILD)/lib/libgabbro_scalapack.so: $(LAYER_OF_SCALAPACK) $(LAYER_BASE) | $(SHARED_LINKS)
	$(call link_layer,p[sdcz]*_ dlclose)

$(BUILD)/lib/libgabbro_cusolver.so: $(LAYER_OF_CUSOLVER) $(LAYER_BASE) | $(SHARED_LINKS)
	$(call link_layer,cusolverDn[A-Z]* cublas[SDCZ]* dlsym dlclose)

# A sanitizer calls dlsym before it has started.
$(BUILD)/obj/interfaces/cusolver/dlsym.c.o: override CFLAGS += -fno-sanitize=all

# Its hundreds of entries only pass their arguments on, and would be slow to compile with more.
$(BUILD)/obj/interfaces/lapack/entries.c.o: override CFLAGS += -O1 -g0 -fno-sanitize=all

$(LAUNCHER) $(INSTALLED)/gabbro-run: $(call objects_of,interfaces/launcher/*.c interfaces/layer/report_table.c core/status.c) | $(LAYERS)
	@mkdir -p $(@D) && echo "LINK  $@"
	@echo 'const char library_folder[] = "$(LIBRARY_FOLDER)";' | $(CC) $(LDFLAGS) $^ -x c - -o $@

# The cuSOLVER layer's test program finds either NVIDIA's library or the stand-in under this name.
STAND_IN_CUSOLVER := $(BUILD)/obj/stand_in/libcusolver.so.12
$(STAND_IN_CUSOLVER): $(call objects_of,testing/cusolver/stand_in.c)
	@mkdir -p $(@D) && echo "LINK  $@"
	@$(CC) -shared $(LDFLAGS) -Wl,-soname,$(@F) $^ -o $@

$(BUILD)/bin/cusolver_tests: $(call objects_of,testing/cusolver/calls.c testing/cusolver/tests.c \
    $(addprefix testing/unit/,main.c matrices.c cusolver_problems.c)) $(SUPPORT) $(STAND_IN_CUSOLVER) | $(LAYERS)
	@mkdir -p $(@D) && echo "LINK  $@"
	@$(CC) $(LDFLAGS) $^ $(LINK_GABBRO) $(LIBS) -o $@

check: $(if $(ILP64_FLAG),,$(BUILD)/bin/cusolver_tests)
