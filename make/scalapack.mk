# The ScaLAPACK layer and its programs.
LAYER_OF_SCALAPACK := $(call objects_of,interfaces/scalapack/*.c)
LINK_SCALAPACK := -L$(BUILD)/lib -Wl,-rpath,'$$ORIGIN/../lib' -lgabbro_scalapack $(SCALAPACK_LIBS)
LIBRARIES += $(BUILD)/lib/libgabbro_scalapack.so $(BUILD)/lib/libgabbro_scalapack.so.0

lib: $(BUILD)/lib/libgabbro_scalapack.so
testers: $(BUILD)/bin/grid_tester
examples: $(BUILD)/bin/example_scalapack
check: $(BUILD)/bin/grid_unit_tests

$(BUILD)/lib/libgabbro_scalapack.so: $(LAYER_OF_SCALAPACK) $(SHARED_LINKS)
	$(call link_layer,p[sdcz]*_,$(SCALAPACK_LIBS))

$(BUILD)/bin/grid_tester: $(call objects_of,testing/grid/problem.c testing/grid/tester.c) $(TESTERS) $(BUILD)/lib/libgabbro_scalapack.so
	$(call link_testers,$(LINK_SCALAPACK))

$(BUILD)/bin/grid_unit_tests: $(call objects_of,testing/grid/problem.c testing/grid/unit.c) $(SUPPORT) $(LAYER_OF_SCALAPACK) $(OBJECTS)
	@mkdir -p $(@D) && echo "LINK  $@"
	@$(CC) $(LDFLAGS) $^ $(SCALAPACK_LIBS) $(LIBS) -ldl -o $@

$(BUILD)/bin/example_scalapack: examples/solve_scalapack.c $(BUILD)/lib/libgabbro_scalapack.so
	@mkdir -p $(@D) && echo "CC    $<"
	@$(CC) -std=c11 $(WARNINGS) $(CFLAGS) $(LDFLAGS) $< $(LINK_SCALAPACK) -lm -o $@
