"""The home folder, the processes and the queue.

- Where things are: `environment` and `paths`, and `scratch` for work in progress.
- Starting: `setup`, which migrates, `processes` and their `memory`.
- Whether it can still store things: `health`.
- Background work: `queue` and its `worker`.
"""
