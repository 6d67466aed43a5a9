/* A module that tells which library has answered its call. */
void dgetrf_(const int *m, const int *n, double *A, const int *lda, int *ipiv, int *info);

int answer;

/* This leaves no return address in the module. */
void ask_by_tail_call(void)
{
    static const int order = 1;
    static double A = 1;
    static int pivot;
    dgetrf_(&order, &order, &A, &order, &pivot, &answer);
}

int work(void)
{
    ask_by_tail_call();
    return answer;
}
