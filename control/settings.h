/* Run-time settings. Each starts from its environment variable, and 0 stands for the default. */
#ifndef GABBRO_CONTROL_SETTINGS_H
#define GABBRO_CONTROL_SETTINGS_H
#include "control/backend.h"

typedef enum {
    SETTING_BACKEND,
    SETTING_PANEL,
    SETTING_BLAS,
    SETTING_MATH,
    SETTING_NB,
    SETTING_DEVICES,
    SETTING_BIND,
    SETTING_DEVICE_MEMORY,
    SETTING_LOG,
    SETTING_TRACE,
    SETTING_ON_ERROR,
    SETTING_CHECK_PAGES,
    SETTING_SIMT_CARD,
    SETTING_NUM_GPUS,
    SETTING_NUM_THREADS,
    SETTING_COUNT
} setting_id;

enum { BACKEND_ANY, BACKEND_CUDA, BACKEND_HOST, BACKEND_CHECK, BACKEND_SIMT };
typedef enum { PANEL_FASTER, PANEL_CPU, PANEL_GPU } panel_place;
enum { MATH_AS_ACCURATE, MATH_NATIVE, MATH_EMULATED };
enum { ON_ERROR_REPORT, ON_ERROR_ABORT };
enum { PAGES_PROTECTED, PAGES_OPEN };
enum { CARD_H100, CARD_T4, CARD_A100, CARD_RTX30, CARD_RTX40, CARD_B200, CARD_RTX50 };
enum { LARGEST_NB = 8192 };

/* A call takes a snapshot of the settings, so that it sees no change that another thread makes. NULL ends that. */
typedef struct {
    dim values[SETTING_COUNT];
} settings_copy;
void settings_hold(settings_copy *copy);

dim setting(setting_id id);
const char *setting_trace_file(void);             /* NULL if there is none */
int setting_bind_list(int devices[DEVICE_LIMIT]); /* returns how many GABBRO_BIND lists */

/* `name` is the environment variable's. A NULL or empty value restores the default. */
status setting_change(const char *name, const char *value);

/* From now on the settings that shape the running library cannot change. */
void settings_fix(void);
#endif
