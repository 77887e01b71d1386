/* Shares numbered pieces of work among threads. The caller is one of them, and the only one if no
 * more can be had. */
#pragma once

typedef void (*LiftWorkFunc)(int index, void *data);

/* As many threads as are wanted, or for 0, one for each core that the process may use. */
int lift_crew_count(int wanted);

/* Does each piece once, starting them in order. The other threads last only for the call. */
void lift_crew_run(int count, int threads, LiftWorkFunc work, void *data);

/* Does each piece once, for a caller that soon comes again with the same pieces. Each thread starts
 * on those that it had the last time, which its cache still holds, and then helps the others.
 *
 * Starting a thread can take most of a millisecond. So they stay until the caller's thread ends,
 * and watch for its next call for a moment before they sleep. The child of a fork gets new ones. */
void lift_crew_run_regularly(int count, int threads, LiftWorkFunc work, void *data);
