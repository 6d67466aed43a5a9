# Installing, and the source and Debian packages.
API_VERSION := 2.9.0

# Takes a folder, and another from which the first starts if it is relative. Either may have spaces, or start with ~/.
absolute = $(shell folder='$(1)'; case $$folder in (/*) ;; (\~/*) folder=$$HOME$${folder#?} ;; (*) folder='$(2)'/$$folder ;; esac; \
    realpath -ms "$$folder")
relative = $(shell realpath -ms --relative-to='$(2)' '$(1)')
PREFIX_PATH = $(call absolute,$(prefix),$(CURDIR))
LIBDIR_PATH = $(call absolute,$(libdir),$(PREFIX_PATH))
TO = $(DESTDIR)$(PREFIX_PATH)
TO_LIB = $(DESTDIR)$(LIBDIR_PATH)
PROGRAMS := $(INSTALLED)/gabbro-run $(INSTALLED)/gabbro-info
HEADERS := $(wildcard include/*.h)
DESCRIPTIONS := pkgconfig/gabbro.pc pkgconfig/magma.pc \
    $(foreach name,gabbro magma,cmake/$(name)/$(name)-config.cmake cmake/$(name)/$(name)-config-version.cmake)
DISTRIBUTED := .ci .clang-format .clang-tidy .gitignore CHANGELOG.md CONTRIBUTING.md LICENSE Makefile README.md make.inc.example \
    pyproject.toml backends control core docs examples include interfaces magmablas make ops packaging src testing tools

# What the templates name between two @.
ESCAPED_PREFIX = $(subst $() ,\ ,$(PREFIX_PATH))
LIBDIR_FROM_PREFIX = $(subst $() ,\ ,$(call relative,$(LIBDIR_PATH),$(PREFIX_PATH)))
PREFIX_FROM_LIBDIR = $(call relative,$(PREFIX_PATH),$(LIBDIR_PATH))
CUDA_INCLUDE := $(if $(WITH_CUDA),$(filter-out /usr/include,$(CUDA_HOME)/include))
CUDA_CFLAGS := $(addprefix -I,$(CUDA_INCLUDE))
CLIENT_LIBS := $(LAPACK_LIBS) $(if $(WITH_CUDA),$(CUDA_LIBS) -lcusparse)
PACKAGE_VERSION = $(if $(findstring magma,$(@F)),$(API_VERSION),$(VERSION))
TEMPLATE_NAMES := ESCAPED_PREFIX LIBDIR_FROM_PREFIX PREFIX_FROM_LIBDIR CUDA_INCLUDE CUDA_CFLAGS CLIENT_LIBS LIBS PACKAGE_VERSION API_VERSION VERSION
filled = $(if $(2),$(call filled,$(subst @$(firstword $(2))@,$($(firstword $(2))),$(1)),$(wordlist 2,99,$(2))),$(1))
template = packaging/$(if $(findstring -version,$(@F)),config-version.cmake,$(@F)).in

DESCRIBED := $(addprefix $(BUILD)/obj/,$(notdir $(DESCRIPTIONS)))
.PHONY: $(DESCRIBED)
$(DESCRIBED):
	@$(file >$@,$(call filled,$(file <$(template)),$(TEMPLATE_NAMES)))

.PHONY: $(PROGRAMS)
$(PROGRAMS): private LIBRARY_FOLDER = $(call relative,$(LIBDIR_PATH),$(PREFIX_PATH)/bin)

# Takes a condition and the name of a part, and then why that would be left out.
say_part = @echo "  $(2): $(if $(1),included,left out, $(strip $(3)))"

install: lib $(if $(FC_FOUND),fortran) $(PROGRAMS) $(DESCRIBED)
	@install -d "$(TO)/bin" "$(TO)/include" "$(TO_LIB)"
	@install -m 755 $(PROGRAMS) "$(TO)/bin"
	@install -m 644 $(HEADERS) $(if $(FC_FOUND),$(MODULES)) "$(TO)/include"
	@sed -i '/^\/\* `make install`/a #define GABBRO_INSTALLED_ILP64 $(if $(ILP64_FLAG),1,0)' "$(TO)/include/magma_config.h"
	@cp -P --remove-destination $(LIBRARIES) "$(TO_LIB)"
	@for file in $(DESCRIPTIONS); do install -D -m 644 $(BUILD)/obj/$${file##*/} "$(TO_LIB)/$$file" || exit; done
	@echo "Installed Gabbro $(VERSION) in $(TO), with $(if $(ILP64_FLAG),64,32)-bit integers and the libraries in $(TO_LIB)."
	$(call say_part,$(WITH_CUDA),GPU code$(if $(WITH_CUDA), for $(ARCHS:%=sm_%) $(PTX_ARCHS:%=compute_%)),because there is no nvcc)
	$(call say_part,$(FC_FOUND),Fortran modules,because there is no Fortran compiler)
	$(call say_part,$(if $(ILP64_FLAG),,yes),LAPACK and cuSOLVER layers,because they need 32-bit integers)
	@echo "  ScaLAPACK layer, gabbro-run and gabbro-info: included"

# It also takes the layers, which this build may leave out.
uninstall:
	cd "$(TO)" && rm -f $(addprefix bin/,$(notdir $(PROGRAMS))) $(HEADERS) $(addprefix include/,$(notdir $(MODULES)))
	cd "$(TO_LIB)" && rm -f $(notdir $(LIBRARIES)) $(DESCRIPTIONS) libgabbro_lapack.so* libgabbro_cusolver.so* libgabbro_scalapack.so*
	cd "$(TO_LIB)" && rm -df cmake/gabbro cmake/magma

dist:
	tar -czf $(BUILD)/gabbro-$(VERSION).tar.gz --sort=name --owner=0 --group=0 --exclude=__pycache__ \
	    --transform 's,^,gabbro-$(VERSION)/,' $(DISTRIBUTED)

# The targets go through the environment, so that they are not remembered.
deb:
	rm -rf $(BUILD)/deb
	GPU_TARGET='$(GPU_TARGET)' $(MAKE) --no-print-directory install DESTDIR=$(BUILD)/deb prefix=/usr libdir=lib
	packaging/make-deb $(BUILD)/deb $(VERSION) $(BUILD)
