// Following one row through a sequence of swaps. Each thread can do that for itself.
#ifndef GABBRO_SWAPS_CUH
#define GABBRO_SWAPS_CUH

// Where a row is once the rows a and b have changed places. Branches would make this several times slower.
__device__ inline int after_swap(int row, int a, int b)
{
    const int unless_a = row == b ? a : row;
    return row == a ? b : unless_a;
}
#endif
