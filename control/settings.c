#include "control/settings.h"

#include "control/fork.h"

#include <ctype.h>
#include <limits.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

typedef enum { WORD, NUMBER, BYTES, PATH, BINDING } value_kind;

typedef struct {
    const char *name;
    const char *allowed;  /* for messages */
    const char *words[7]; /* indexed by value */
    dim largest;          /* of a NUMBER; the smallest is 1 */
    value_kind kind;
    bool fixed_at_start;
    bool follows_environment; /* MAGMA reads its variables at each call */
} definition;

static const definition definitions[SETTING_COUNT] = {
    [SETTING_BACKEND] = {"GABBRO_BACKEND",
                         "cuda, host, check or simt",
                         {"", "cuda", "host", "check", "simt"},
                         .fixed_at_start = true},
    [SETTING_PANEL] = {"GABBRO_PANEL", "cpu or gpu", {"", "cpu", "gpu"}},
    [SETTING_BLAS] = {"GABBRO_BLAS", "own or cublas", {"", "own", "cublas"}},
    [SETTING_MATH] = {"GABBRO_MATH", "native or emulated", {"", "native", "emulated"}},
    [SETTING_NB] = {"GABBRO_NB", "1 to 8192", .kind = NUMBER, .largest = LARGEST_NB},
    [SETTING_DEVICES] = {"GABBRO_DEVICES", "1 to 8", .kind = NUMBER, .largest = MAX_DEVICES, .fixed_at_start = true},
    [SETTING_BIND] = {"GABBRO_BIND", "rank, or rank: and a list of devices such as 0,2,3", .kind = BINDING,
                      .fixed_at_start = true},
    [SETTING_DEVICE_MEMORY] = {"GABBRO_DEVICE_MEMORY", "a size such as 512K, 8M or 4G", .kind = BYTES},
    [SETTING_LOG] = {"GABBRO_LOG", "0 or 1", {"0", "1"}},
    [SETTING_TRACE] = {"GABBRO_TRACE", "a file name", .kind = PATH, .fixed_at_start = true},
    [SETTING_ON_ERROR] = {"GABBRO_ON_ERROR", "report or abort", {"report", "abort"}},
    [SETTING_CHECK_PAGES] = {"GABBRO_CHECK_PAGES", "protected or open", {"protected", "open"}, .fixed_at_start = true},
    [SETTING_SIMT_CARD] = {"GABBRO_SIMT_CARD",
                           "h100, t4, a100, rtx30, rtx40, b200 or rtx50",
                           {"h100", "t4", "a100", "rtx30", "rtx40", "b200", "rtx50"},
                           .fixed_at_start = true},
    [SETTING_NUM_GPUS] = {"MAGMA_NUM_GPUS", "a positive number", .kind = NUMBER, .largest = INT_MAX,
                          .follows_environment = true},
    [SETTING_NUM_THREADS] = {"MAGMA_NUM_THREADS", "a positive number", .kind = NUMBER, .largest = INT_MAX,
                             .follows_environment = true},
};

static _Atomic dim values[SETTING_COUNT];
static char trace_file[PATH_MAX];
static int bind_list[DEVICE_LIMIT];
static char seen_in_environment[SETTING_COUNT][24]; /* as much of each variable as can be valid, if it is followed */
static bool fixed;
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static pthread_once_t environment_read = PTHREAD_ONCE_INIT;
static _Thread_local settings_copy *snapshot;

IN_A_FORKED_CHILD(free_the_settings) { pthread_mutex_init(&lock, NULL); }

enum { INVALID = -1, UNREAD = -2 };

static dim parse_word(const definition *d, const char *text)
{
    for (size_t i = 0; i < sizeof d->words / sizeof *d->words; i++)
        if (d->words[i] && strcasecmp(text, d->words[i]) == 0)
            return (dim)i;
    return INVALID;
}

static dim parse_number(const definition *d, const char *text)
{
    char *end;
    const long long number = strtoll(text, &end, 10);
    return *end == '\0' && 1 <= number && number <= d->largest ? number : INVALID;
}

static dim parse_bytes(const char *text)
{
    static const char *const units[] = {"", "K", "M", "G", "T"};
    char *unit;
    double bytes = strtod(text, &unit);
    for (size_t i = 0; i < sizeof units / sizeof *units; i++, bytes *= 1024)
        if (strcasecmp(unit, units[i]) == 0 && 1 <= bytes && bytes < 0x1p62)
            return (dim)bytes;
    return INVALID;
}

static dim parse_path(const char *text)
{
    return snprintf(trace_file, sizeof trace_file, "%s", text) < (int)sizeof trace_file ? 1 : INVALID;
}

/* 1 more than the number of devices, which go to bind_list. */
static dim parse_binding(const char *text)
{
    int listed[DEVICE_LIMIT], count = 0;
    if (strncasecmp(text, "rank", strlen("rank")) != 0)
        return INVALID;
    text += strlen("rank");
    for (char *end; count < DEVICE_LIMIT && *text == (count ? ',' : ':') && isdigit((unsigned char)text[1]);
         text = end) {
        const long device = strtol(text + 1, &end, 10);
        if (device >= DEVICE_LIMIT)
            return INVALID;
        listed[count++] = (int)device;
    }
    if (*text)
        return INVALID;
    memcpy(bind_list, listed, count * sizeof *listed);
    return count + 1;
}

static status assign(setting_id id, const char *text)
{
    const definition *d = &definitions[id];
    const dim value = !text || !*text     ? 0
                      : d->kind == WORD   ? parse_word(d, text)
                      : d->kind == NUMBER ? parse_number(d, text)
                      : d->kind == BYTES  ? parse_bytes(text)
                      : d->kind == PATH   ? parse_path(text)
                                          : parse_binding(text);
    if (value == INVALID)
        return failure(MAGMA_ERR_ILLEGAL_VALUE, "%s=%.80s is ignored: the value must be %s", d->name, text, d->allowed);
    values[id] = value;
    return success();
}

static void read_variable(setting_id id)
{
    const char *text = getenv(definitions[id].name);
    const status result = assign(id, text);
    if (result.code)
        notice("%s", result.cause);
    snprintf(seen_in_environment[id], sizeof seen_in_environment[id], "%s", text ? text : "");
}

static void read_environment(void)
{
    for (int id = 0; id < SETTING_COUNT; id++)
        read_variable(id);
}

/* Of a change to the variable and one by setting_change, the later holds. */
static dim latest_value(setting_id id)
{
    if (definitions[id].follows_environment) {
        pthread_mutex_lock(&lock);
        const char *text = getenv(definitions[id].name);
        if (strncmp(text ? text : "", seen_in_environment[id], sizeof seen_in_environment[id] - 1) != 0)
            read_variable(id);
        pthread_mutex_unlock(&lock);
    }
    return values[id];
}

/* Most calls need no variable that follows the environment, so those are read at their first use. */
void settings_hold(settings_copy *copy)
{
    pthread_once(&environment_read, read_environment);
    for (int id = 0; id < SETTING_COUNT && copy; id++)
        copy->values[id] = definitions[id].follows_environment ? UNREAD : values[id];
    snapshot = copy;
}

dim setting(setting_id id)
{
    pthread_once(&environment_read, read_environment);
    if (snapshot && snapshot->values[id] == UNREAD)
        snapshot->values[id] = latest_value(id);
    return snapshot ? snapshot->values[id] : latest_value(id);
}

const char *setting_trace_file(void) { return setting(SETTING_TRACE) ? trace_file : NULL; }

int setting_bind_list(int devices[DEVICE_LIMIT])
{
    const int count = (int)dim_max(setting(SETTING_BIND) - 1, 0);
    memcpy(devices, bind_list, count * sizeof *devices);
    return count;
}

status setting_change(const char *name, const char *value)
{
    pthread_once(&environment_read, read_environment);
    int id = 0;
    while (id < SETTING_COUNT && strcmp(name, definitions[id].name) != 0)
        id++;
    if (id == SETTING_COUNT)
        return failure(MAGMA_ERR_NOT_FOUND, "there is no setting named %.80s; use the name of its environment variable",
                       name);

    latest_value(id); /* so that an earlier change to the variable does not undo this one */
    pthread_mutex_lock(&lock);
    const status result = fixed && definitions[id].fixed_at_start
                              ? failure(MAGMA_ERR_REINITIALIZED, "set %s before any other call to the library", name)
                              : assign(id, value);
    pthread_mutex_unlock(&lock);
    return result;
}

void settings_fix(void)
{
    pthread_mutex_lock(&lock);
    fixed = true;
    pthread_mutex_unlock(&lock);
}
