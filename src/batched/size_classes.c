/* A counting sort into bins, two for each doubling of a side. A bin whose members are too few to pay for a call of
 * their own then joins a larger one. */
#include "src/batched/size_classes.h"

#include "src/common/tuning.h"

#include <stdlib.h>

enum { SMALLEST_BIN = 16, BINS_FOR_A_SIDE = 56 /* which reach 2^31 */ };

typedef struct {
    dim longer, shorter;
    bool is_wide;
} member_size;

typedef struct bin {
    member_size rounded, largest;
    bool varies;
    dim count;
    dim number;         /* in the order in which the bins were opened */
    struct bin *joined; /* the bin that stands for its class, which may be itself */
    dim next_place;
} bin;

static bool is_same_size(member_size a, member_size b)
{
    return a.longer == b.longer && a.shorter == b.shorter && a.is_wide == b.is_wide;
}

static member_size covering(member_size a, member_size b)
{
    return (member_size){dim_max(a.longer, b.longer), dim_max(a.shorter, b.shorter), a.is_wide};
}

static double work_for(member_size size) { return (double)size.longer * (double)size.shorter * (double)size.shorter; }

/* The next of 16, 24, 32, 48, 64, 96 and so on. */
static dim rounded_side(dim n)
{
    dim power = SMALLEST_BIN;
    while (2 * power < n)
        power *= 2;
    return dim_max(round_up(n, power / 2), SMALLEST_BIN);
}

/* An order that may vary is never rounded to one that may not. */
static member_size rounded_size(member_size size, dim largest_varied)
{
    if (size.shorter > largest_varied)
        return size;
    return (member_size){rounded_side(size.longer), dim_min(rounded_side(size.shorter), largest_varied), size.is_wide};
}

static void add_members(bin *to, const bin *from)
{
    to->varies |= from->varies || !is_same_size(to->largest, from->largest);
    to->largest = covering(to->largest, from->largest);
    to->count += from->count;
}

/* Returns the number of the member's bin. The bins are few, unless their members are large enough to hide the search.
 */
static dim put_in_bin(member_size size, dim largest_varied, bin *bins, dim *bin_count)
{
    const bin alone = {rounded_size(size, largest_varied), size, .count = 1, *bin_count};
    for (dim number = 0; number < *bin_count; number++)
        if (is_same_size(bins[number].rounded, alone.rounded)) {
            add_members(&bins[number], &alone);
            return number;
        }
    bins[*bin_count] = alone;
    return (*bin_count)++;
}

static int largest_first(const void *first, const void *second)
{
    const bin *a = *(bin *const *)first, *b = *(bin *const *)second;
    const double excess = work_for(b->largest) - work_for(a->largest);
    return excess != 0 ? (excess > 0) - (excess < 0) : (a->number > b->number) - (a->number < b->number);
}

/* The work that a call for both bins would do beyond that of a call for each. */
static double work_of_joining(const bin *a, const bin *b)
{
    return (double)(a->count + b->count) * work_for(covering(a->largest, b->largest)) -
           (double)a->count * work_for(a->largest) - (double)b->count * work_for(b->largest);
}

/* The class that takes the bin for the least work, if that is less than the latency of a call. */
static bin *class_for(bin *b, dim largest_varied, bin *const *classes, dim class_count)
{
    bin *best = b;
    double least = batch_call_work(b->largest.shorter);
    for (dim i = 0; i < class_count; i++) {
        const double work = work_of_joining(classes[i], b);
        if (classes[i]->largest.is_wide == b->largest.is_wide &&
            covering(classes[i]->largest, b->largest).shorter <= largest_varied && work < least) {
            best = classes[i];
            least = work;
        }
    }
    return best;
}

/* Leaves the bins that stand for classes at the start of the list, and returns their number. */
static dim join_bins(dim largest_varied, bin **list, dim bin_count)
{
    dim class_count = 0;
    qsort((void *)list, bin_count, sizeof(bin *), largest_first);
    for (dim i = 0; i < bin_count; i++) {
        bin *b = list[i];
        b->joined = class_for(b, largest_varied, list, class_count);
        if (b->joined == b)
            list[class_count++] = b;
        else
            add_members(b->joined, b);
    }
    return class_count;
}

static dim most_bins(dim largest_varied, dim count, const pivot *m, const pivot *n)
{
    dim most = (dim)BINS_FOR_A_SIDE * (BINS_FOR_A_SIDE + 1);
    for (dim i = 0; i < count; i++)
        most += dim_min(m[i], n[i]) > largest_varied;
    return dim_min(most, count);
}

size_classes sort_by_size(scope *s, dim largest_varied, dim count, const pivot *m, const pivot *n, pivot *places)
{
    const dim most = most_bins(largest_varied, count, m, n),
              bytes_each = sizeof(bin) + sizeof(size_class) + sizeof(bin *);
    bin *bins = scope_alloc(s, HOST, most * bytes_each, 1, TYPE_BYTE).data;
    if (!bins)
        return (size_classes){0};
    size_class *classes = (size_class *)(bins + most);
    bin **list = (bin **)(classes + most);

    dim bin_count = 0;
    for (dim i = 0; i < count; i++) { /* for now, a member's place is the number of its bin */
        const member_size size = {dim_max(m[i], n[i]), dim_min(m[i], n[i]), m[i] < n[i]};
        places[i] = size.shorter == 0 ? -1 : (pivot)put_in_bin(size, largest_varied, bins, &bin_count);
    }
    for (dim number = 0; number < bin_count; number++)
        list[number] = &bins[number];
    const dim class_count = join_bins(largest_varied, list, bin_count);

    dim end = 0;
    for (dim i = 0; i < class_count; i++) {
        const member_size size = list[i]->largest;
        list[i]->next_place = end;
        classes[i] =
            (size_class){{end, end + list[i]->count}, size.longer, size.shorter, size.is_wide, list[i]->varies};
        end = classes[i].places.hi;
    }
    for (dim i = 0; i < count; i++)
        places[i] = (pivot)(places[i] < 0 ? end++ : bins[places[i]].joined->next_place++);
    return (size_classes){classes, class_count};
}
