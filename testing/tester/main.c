/* The program behind every testing_* name, but those of the ScaLAPACK layer. */
#include "testing/tester/run.h"

int main(int argc, char **argv)
{
    static options o;
    parse_options(argc, argv, &o);
    return o.list ? list_testers(all_testers()) : run_testers(&o, all_testers());
}
