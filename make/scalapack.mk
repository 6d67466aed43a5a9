# The programs that test and show the ScaLAPACK layer.
LINK_SCALAPACK := -L$(BUILD)/lib -Wl,-rpath,'$$ORIGIN/../lib' -lgabbro_scalapack $(SCALAPACK_LIBS)

testers: $(BUILD)/bin/grid_tester
examples: $(BUILD)/bin/example_scalapack
check: $(BUILD)/bin/grid_unit_tests

$(BUILD)/bin/grid_tester: $(call objects_of,testing/grid/problem.c testing/grid/tester.c) $(TESTERS) $(BUILD)/lib/libgabbro_scalapack.so
	$(call link_testers,$(LINK_SCALAPACK))

$(BUILD)/bin/grid_unit_tests: $(call objects_of,testing/grid/problem.c testing/grid/unit.c) $(SUPPORT) $(LAYER_OF_SCALAPACK) \
    $(LAYER_BASE) $(OBJECTS)
	@mkdir -p $(@D) && echo "LINK  $@"
	@$(CC) $(LDFLAGS) $^ $(SCALAPACK_LIBS) $(LIBS) -ldl -o $@

$(BUILD)/bin/example_scalapack: examples/solve_scalapack.c $(BUILD)/lib/libgabbro_scalapack.so
	@mkdir -p $(@D) && echo "CC    $<"
	@$(CC) -std=c11 $(WARNINGS) $(CFLAGS) $(LDFLAGS) $< $(LINK_SCALAPACK) -lm -o $@
