"""What the bot counts about itself. Nothing leaves the process unless MONITOR_PORT is set."""

from prometheus_client import Counter, Gauge, Histogram

INTERACTIONS = Counter("kolmogorov_interactions", "Commands, clicks and forms.", ["outcome"])
SECONDS = Histogram(
    "kolmogorov_interaction_seconds",
    "From an interaction's arrival to its last reply.",
    buckets=(0.05, 0.1, 0.25, 0.5, 1, 1.5, 3, 10),
)
DEFERRALS = Counter("kolmogorov_deferrals", "Interactions that had to ask Discord for time.")
POSTS = Counter("kolmogorov_posts", "Tries at posting a stored result by itself.", ["outcome"])

OUTBOX = Gauge("kolmogorov_outbox", "Stored results that have not reached a channel.", ["state"])
SERVERS = Gauge("kolmogorov_servers", "Servers on this process's shards.")
HEALTHY = Gauge("kolmogorov_healthy", "1 if the part is working.", ["part"])
LAST_BACKUP = Gauge("kolmogorov_last_backup_timestamp_seconds", "Of the newest scheduled backup.")
