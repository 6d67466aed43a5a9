# The layers, which stand in front of other libraries, and the launcher that preloads them. They link only libc.
LAYER_BASE := $(call objects_of,interfaces/layer/*.c core/status.c)
LAYER_OF_LAPACK := $(call objects_of,interfaces/lapack/*.c)
LAYER_OF_SCALAPACK := $(call objects_of,interfaces/scalapack/*.c)
LAUNCHER := $(BUILD)/bin/gabbro-run

# LAPACK's pivots go to the drivers as 32-bit integers.
LAYERS := $(patsubst %,$(BUILD)/lib/libgabbro_%.so,$(if $(ILP64_FLAG),,lapack) scalapack)
LIBRARIES += $(LAYERS) $(LAYERS:=.0)
lib: $(LAYERS) $(LAUNCHER)

# Takes the names that the layer exports.
define link_layer
@echo "LINK  $@"
@echo '{ global: $(1:=;) dlclose; local: *; };' > $(BUILD)/obj/$(@F).map
@$(CC) -shared $(LDFLAGS) -Wl,-soname,$(@F).0,--version-script,$(BUILD)/obj/$(@F).map,-z,nodelete $^ -ldl -o $@.0
@ln -sf $(@F).0 $@
endef

$(BUILD)/lib/libgabbro_lapack.so: $(LAYER_OF_LAPACK) $(LAYER_BASE) | $(SHARED_LINKS)
	$(call link_layer,[sdcz]*_ cblas_* scipy_*)

$(BUILD)/lib/libgabbro_scalapack.so: $(LAYER_OF_SCALAPACK) $(LAYER_BASE) | $(SHARED_LINKS)
	$(call link_layer,p[sdcz]*_)

# Its hundreds of entries only pass their arguments on, and would be slow to compile with more.
$(BUILD)/obj/interfaces/lapack/entries.c.o: override CFLAGS += -O1 -g0 -fno-sanitize=all

$(LAUNCHER): $(call objects_of,interfaces/launcher/*.c core/status.c) | $(LAYERS)
	@mkdir -p $(@D) && echo "LINK  $@"
	@$(CC) $(LDFLAGS) $^ -o $@
