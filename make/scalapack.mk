# The programs that test and show the ScaLAPACK layer.
LINK_SCALAPACK := -L$(BUILD)/lib -Wl,-rpath,'$$ORIGIN/../lib' -lgabbro_scalapack $(SCALAPACK_LIBS)

GRID_SUPPORT := $(call objects_of,testing/grid/problem.c testing/grid/calls.c)

testers: $(BUILD)/bin/grid_tester $(BUILD)/bin/grid_timer
examples: $(BUILD)/bin/example_scalapack
check: $(BUILD)/bin/grid_unit_tests

$(BUILD)/bin/grid_tester: $(call objects_of,testing/grid/tester.c) $(GRID_SUPPORT) $(TESTERS) $(BUILD)/lib/libgabbro_scalapack.so
	$(call link_testers,$(LINK_SCALAPACK))

$(BUILD)/bin/grid_timer: $(call objects_of,testing/grid/timer.c) $(GRID_SUPPORT) $(SUPPORT) $(BUILD)/lib/libgabbro_scalapack.so
	@mkdir -p $(@D) && echo "LINK  $@"
	@$(CC) $(LDFLAGS) $(filter %.o,$^) $(LINK_SCALAPACK) $(LINK_GABBRO) $(LIBS) -o $@

# The layer must find the tests' stand-ins for MPI's functions.
$(BUILD)/bin/grid_unit_tests: $(call objects_of,testing/grid/unit.c testing/grid/*_tests.c testing/grid/reference.c) $(GRID_SUPPORT) \
    $(SUPPORT) $(LAYER_OF_SCALAPACK) $(LAYER_BASE) $(OBJECTS)
	@mkdir -p $(@D) && echo "LINK  $@"
	@$(CC) $(LDFLAGS) -rdynamic $^ $(SCALAPACK_LIBS) $(LIBS) -ldl -o $@

$(BUILD)/bin/example_scalapack: examples/solve_scalapack.c $(BUILD)/lib/libgabbro_scalapack.so
	@mkdir -p $(@D) && echo "CC    $<"
	@$(CC) -std=c11 $(WARNINGS) $(CFLAGS) $(LDFLAGS) $< $(LINK_SCALAPACK) -lm -o $@
