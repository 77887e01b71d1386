"""Learns to hover by the cross-entropy method, and saves an episode for the window.

    python3 learn_to_hover.py && liftscope hover.ulg

The policy is a matrix from what the vehicle sees to its thrust and body rates. Each round flies
many random matrices side by side, and the best of them say where to look next.
"""

import numpy as np
from numpy.typing import NDArray

import liftscope.envs

OBSERVATIONS = ("goal", "velocity", "attitude")
ROUNDS, POLICIES, BEST, STARTS = 25, 96, 12, 3
SECONDS, RATE = 4, 50


def learn() -> NDArray[np.float64]:
    envs = liftscope.envs.FlightVectorEnv(
        POLICIES * STARTS, observations=OBSERVATIONS, episode_seconds=SECONDS
    )
    random = np.random.default_rng(0)
    mean, spread = np.zeros((4, 9)), np.full((4, 9), 0.3)
    for number in range(ROUNDS):
        policies = random.normal(mean, spread, (POLICIES, *mean.shape))
        flown = policies.repeat(STARTS, axis=0)
        # All policies get the same starts, so that luck does not rank them.
        seen, _ = envs.reset(seed=list(range(number * STARTS, (number + 1) * STARTS)) * POLICIES)
        returns, is_flying = np.zeros(len(flown)), np.ones(len(flown), bool)
        for _ in range(SECONDS * RATE):
            seen, rewards, terminated, _, _ = envs.step(np.einsum("nij,nj->ni", flown, seen))
            returns += rewards * is_flying
            is_flying &= ~terminated
        scores = returns.reshape(POLICIES, STARTS).mean(axis=1) / (SECONDS * RATE)
        best = policies[np.argsort(scores)[-BEST:]]
        mean, spread = best.mean(axis=0), best.std(axis=0) + 0.1 * (1 - number / ROUNDS)
        print(f"Round {number + 1}: a mean reward of {scores.mean():.2f}", flush=True)
    return mean


def show(policy: NDArray[np.float64]) -> None:
    env = liftscope.envs.FlightEnv(observations=OBSERVATIONS)
    seen, info = env.reset(seed=1000)
    terminated = truncated = False
    while not (terminated or truncated):
        seen, _, terminated, truncated, info = env.step(policy @ seen)
    env.save("hover.ulg")
    print(
        f"After {env.sim.time:.0f} s it is {info['distance']:.3f} m from the goal. Saved hover.ulg."
    )


if __name__ == "__main__":
    show(learn())
