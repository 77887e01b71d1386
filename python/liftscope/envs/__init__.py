"""Gymnasium environments. Importing this registers their ids.

    import gymnasium, liftscope.envs
    env = gymnasium.make("liftscope/Hover-v0", action="rotors")
    envs = gymnasium.make_vec("liftscope/Navigate-v0", num_envs=256)

`Task` has the options that both take.
"""

try:
    import gymnasium
except ImportError as error:
    raise ImportError(
        "liftscope.envs needs Gymnasium 1.1 or later. Install “gymnasium”."
    ) from error

from .single import FlightEnv
from .task import Outcome, Task, hover_reward, navigate_reward
from .vector import FlightVectorEnv

__all__ = ["FlightEnv", "FlightVectorEnv", "Outcome", "Task", "hover_reward", "navigate_reward"]

# What an id does never changes. Another behaviour gets another version.
for _name, _options in {
    "liftscope/Hover-v0": {},
    "liftscope/Navigate-v0": {"goal_spread": 4.0, "arrival": 0.25, "bound": 12.0},
}.items():
    gymnasium.register(
        _name,
        entry_point="liftscope.envs:FlightEnv",
        vector_entry_point="liftscope.envs:FlightVectorEnv",
        kwargs=_options,
    )
