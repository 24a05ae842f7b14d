"""The home folder, the processes and the queue.

- Where things are: `environment` and `paths`.
- Starting: `setup`, which migrates, and `processes`.
- Background work: `queue` and its `worker`.
"""
