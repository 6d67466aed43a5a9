#include "backends/check/order.h"

#include "backends/check/memory.h"
#include "backends/check/regions.h"
#include "control/host_memory.h"
#include "control/host_task.h"

#include <stdlib.h>
#include <string.h>

typedef struct pending {
    task task;
    span addresses[MAX_OPERANDS]; /* around each operand, which rules out most overlaps at once */
    int slot;
    uint32_t tick;
    struct pending *next;
    struct pending *older, *newer; /* in its slot */
    max_align_t args[];
} pending;

/* In the order of their arrival, which agrees with every clock. */
static pending *first, **last = &first;

/* A clock has seen the start of each slot's tasks, which may be thousands. So a search for the others begins here. */
static pending *newest[CLOCK_SLOTS];
static int slots_used;

static bool has_seen(const vector_clock *clock, const pending *p) { return !clock || p->tick <= clock->ticks[p->slot]; }

void clock_join(vector_clock *clock, const vector_clock *other)
{
    for (int slot = 0; slot < CLOCK_SLOTS; slot++)
        if (clock->ticks[slot] < other->ticks[slot])
            clock->ticks[slot] = other->ticks[slot];
}

static void find_addresses(const task *t, span addresses[MAX_OPERANDS])
{
    for (int i = 0; i < MAX_OPERANDS; i++)
        addresses[i] = address_range(t->operands[i].view);
}

static const operand *conflict(const task *t, const span addresses[MAX_OPERANDS], const pending *other)
{
    for (int i = 0; i < MAX_OPERANDS; i++)
        for (int j = 0; j < MAX_OPERANDS && span_len(addresses[i]) > 0; j++) {
            const operand *a = &t->operands[i], *b = &other->task.operands[j];
            if (spans_meet(addresses[i], other->addresses[j]) && (a->written || b->written) && operands_overlap(*a, *b))
                return a;
        }
    return NULL;
}

status find_race(const task *t, const vector_clock *earlier)
{
    span addresses[MAX_OPERANDS];
    find_addresses(t, addresses);
    for (int slot = 0; slot < slots_used; slot++)
        for (const pending *p = newest[slot]; p && !has_seen(earlier, p); p = p->older) {
            const operand *shared = conflict(t, addresses, p);
            if (shared)
                return failure(MAGMA_ERR_UNEXPECTED,
                               "race: it %s %lld x %lld elements at %p, with no wait for an earlier %s",
                               shared->written ? "writes" : "reads", (long long)shared->view.m,
                               (long long)shared->view.n, shared->view.data, p->task.op->name);
        }
    return success();
}

status defer(const task *t, int slot, const vector_clock *clock)
{
    pending *p = malloc(sizeof *p + t->args_size);
    if (!p)
        return out_of_memory(HOST, sizeof *p + t->args_size);
    *p = (pending){*t, .slot = slot, clock->ticks[slot], .older = newest[slot]};
    find_addresses(t, p->addresses);
    p->task.args = memcpy(p->args, t->args, t->args_size);
    *last = p;
    last = &p->next;
    if (p->older)
        p->older->newer = p;
    newest[slot] = p;
    slots_used = slot < slots_used ? slots_used : slot + 1;
    return success();
}

void run_pending(const vector_clock *clock)
{
    for (last = &first; *last;) {
        pending *p = *last;
        if (!has_seen(clock, p)) {
            last = &p->next;
            continue;
        }
        guarded_open(&p->task);
        run_host_task(&p->task);
        *last = p->next;
        *(p->newer ? &p->newer->older : &newest[p->slot]) = NULL; /* it was the oldest in its slot */
        free(p);
    }
    guarded_close_all();
}

bool any_pending(const vector_clock *clock)
{
    const pending *p = first;
    while (p && !has_seen(clock, p))
        p = p->next;
    return p != NULL;
}

double pending_flops(void)
{
    double flops = 0;
    for (const pending *p = first; p; p = p->next)
        flops += p->task.flops;
    return flops;
}
