/* Shares numbered pieces of work among threads. Those last only for the call, so a process may fork
 * at any other time. */
#pragma once

typedef void (*LiftWorkFunc)(int index, void *data);

/* As many threads as are wanted, or for 0, one for each core that the process may use. */
int lift_crew_count(int wanted);

/* Does each piece once, starting them in order. The caller is one of the threads, and the only one
 * if no more can be had. */
void lift_crew_run(int count, int threads, LiftWorkFunc work, void *data);
