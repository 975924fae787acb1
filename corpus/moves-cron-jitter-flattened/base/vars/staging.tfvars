database_jobs = ["vacuum", "backup"]
search_jobs   = ["backup"]
