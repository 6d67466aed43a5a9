# The Python package, as it is laid out in a wheel. PYTHONPATH=build/python uses it without an installation.
PYTHON_LAYER := $(BUILD)/lib/libgabbro_python.so
PYTHON_PACKAGE := $(BUILD)/python/gabbro
PYTHON_FILES := $(patsubst interfaces/%,$(BUILD)/%,$(wildcard interfaces/python/gabbro/*.py interfaces/python/gabbro/py.typed))

.PHONY: python
all: python
python: $(PYTHON_LAYER) $(LAUNCHER) $(BUILD)/bin/gabbro-info $(PYTHON_FILES)
	@ln -sfT ../../lib $(PYTHON_PACKAGE)/lib && ln -sfT ../../bin $(PYTHON_PACKAGE)/bin

$(PYTHON_LAYER): $(call objects_of,interfaces/python/*.c interfaces/layer/report*.c interfaces/layer/private_library.c core/status.c) \
    | $(SHARED_LINKS)
	$(call link_layer,gabbro_python_*)

$(PYTHON_PACKAGE)/%: interfaces/python/gabbro/%
	@install -D -m 644 $< $@

# What packaging/wheel.py takes from the build.
WHEEL_FILES := $(LAUNCHER) $(BUILD)/bin/gabbro-info $(BUILD)/lib/$(SONAME) $(addsuffix .0,$(LAYERS) $(PYTHON_LAYER))
