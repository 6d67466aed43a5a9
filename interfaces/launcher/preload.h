/* Sets up the environment in which a program gets the layers. */
#ifndef GABBRO_INTERFACES_LAUNCHER_PRELOAD_H
#define GABBRO_INTERFACES_LAUNCHER_PRELOAD_H

/* Adds the layers in ../lib, as seen from this program, to LD_PRELOAD. If there are none, it prints a line. */
void preload_layers(void);
#endif
