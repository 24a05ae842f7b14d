"""The site itself: settings, accounts, background work, and the commands that run it.

- Starting: `cli` and `commands`; `environment`, `settings` and `paths`; `setup`, which migrates;
  `wsgi`, `worker` and `processes`.
- A request: `urls` and `converters`; `middleware`, `guards` and `limits`; `errors` and `views`.
- Every page: `navigation`, `language`, `preferences`, `styles` and `translations/`.
- For the apps: `accounts/`, `api/`, `jobs/` on the `queue`, `downloads` and `spreadsheets`.
- Keeping it all: `backups/`.
"""
