"""Long work that runs on the queue, shows its progress and can be cancelled.

- Declaring and starting a job: `running`, with `progress`.
- What is kept of it: `models`, tended by `tasks`, and shown by `api`.
"""
