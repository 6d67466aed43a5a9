/* The symbol of a Fortran routine, from its name in both cases. */
#ifndef MAGMA_MANGLING_H
#define MAGMA_MANGLING_H
#ifndef FORTRAN_NAME
#define FORTRAN_NAME(lower, UPPER) lower##_
#endif
#endif
