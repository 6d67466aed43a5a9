# Installing, and the source and Debian packages.
API_VERSION := 2.9.0
TO := $(DESTDIR)$(prefix)
HEADERS := $(wildcard include/*.h)
DESCRIPTIONS := pkgconfig/gabbro.pc pkgconfig/magma.pc \
    $(foreach name,gabbro magma,cmake/$(name)/$(name)-config.cmake cmake/$(name)/$(name)-config-version.cmake)
DISTRIBUTED := .ci .clang-format .clang-tidy .gitignore CHANGELOG.md CONTRIBUTING.md LICENSE Makefile README.md make.inc.example \
    pyproject.toml backends control core docs examples include interfaces magmablas make ops packaging src testing tools

# What the templates name between two @.
ESCAPED_PREFIX = $(subst $() ,\ ,$(prefix))
CUDA_INCLUDE := $(if $(WITH_CUDA),$(filter-out /usr/include,$(CUDA_HOME)/include))
CUDA_CFLAGS := $(addprefix -I,$(CUDA_INCLUDE))
CLIENT_LIBS := $(LAPACK_LIBS) $(if $(WITH_CUDA),$(CUDA_LIBS) -lcusparse)
PACKAGE_VERSION = $(if $(findstring magma,$(@F)),$(API_VERSION),$(VERSION))
TEMPLATE_NAMES := ESCAPED_PREFIX CUDA_INCLUDE CUDA_CFLAGS CLIENT_LIBS LIBS PACKAGE_VERSION API_VERSION VERSION
filled = $(if $(2),$(call filled,$(subst @$(firstword $(2))@,$($(firstword $(2))),$(1)),$(wordlist 2,99,$(2))),$(1))
template = packaging/$(if $(findstring -version,$(@F)),config-version.cmake,$(@F)).in

DESCRIBED := $(addprefix $(BUILD)/obj/,$(notdir $(DESCRIPTIONS)))
.PHONY: $(DESCRIBED)
$(DESCRIBED):
	@$(file >$@,$(call filled,$(file <$(template)),$(TEMPLATE_NAMES)))

install: lib $(if $(FC_FOUND),fortran) $(DESCRIBED)
	install -d "$(TO)/bin" "$(TO)/include" "$(TO)/lib"
	install -m 755 $(LAUNCHER) "$(TO)/bin"
	install -m 644 $(HEADERS) $(if $(FC_FOUND),$(MODULES)) "$(TO)/include"
	sed -i '/^\/\* `make install`/a #define GABBRO_INSTALLED_ILP64 $(if $(ILP64_FLAG),1,0)' "$(TO)/include/magma_config.h"
	cp -P --remove-destination $(LIBRARIES) "$(TO)/lib"
	for file in $(DESCRIPTIONS); do install -D -m 644 $(BUILD)/obj/$${file##*/} "$(TO)/lib/$$file" || exit; done

# It also takes the layers, which this build may leave out.
uninstall:
	cd "$(TO)" && rm -f bin/gabbro-run $(HEADERS) $(addprefix include/,$(notdir $(MODULES))) \
	    $(addprefix lib/,$(notdir $(LIBRARIES)) $(DESCRIPTIONS) libgabbro_lapack.so* libgabbro_cusolver.so* libgabbro_scalapack.so*)
	cd "$(TO)" && rm -df lib/cmake/gabbro lib/cmake/magma

dist:
	tar -czf $(BUILD)/gabbro-$(VERSION).tar.gz --sort=name --owner=0 --group=0 --exclude=__pycache__ \
	    --transform 's,^,gabbro-$(VERSION)/,' $(DISTRIBUTED)

# The targets go through the environment, so that they are not remembered.
deb:
	rm -rf $(BUILD)/deb
	GPU_TARGET='$(GPU_TARGET)' $(MAKE) --no-print-directory install DESTDIR=$(BUILD)/deb prefix=/usr
	packaging/make-deb $(BUILD)/deb $(VERSION) $(BUILD)
