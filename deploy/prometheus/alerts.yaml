groups:
  - name: stayput
    rules:
      - alert: StayputDown
        expr: absent(stayput_up == 1)
        for: 2m
        labels:
          severity: critical
        annotations:
          summary: No replica can store webhooks, so merges that need the check are blocked.

      - alert: StayputBehind
        expr: max(stayput_queue_age_seconds) > 300
        for: 5m
        labels:
          severity: critical
        annotations:
          summary: A webhook has waited over five minutes for its review.

      - alert: StayputGaveUp
        expr: sum(increase(stayput_runs_total{outcome="gave_up"}[15m])) > 0
        labels:
          severity: warning
        annotations:
          summary: A review was given up, and its check is red. The log says why.

      - alert: StayputRateLimitLow
        expr: min by (installation) (stayput_rate_limit_remaining) < 500
        for: 5m
        labels:
          severity: warning
        annotations:
          summary: Installation {{ $labels.installation }} has under 500 requests left this hour.

      - alert: StayputSweepStalled
        expr: min(stayput_sweep_age_seconds) > 1800
        labels:
          severity: warning
        annotations:
          summary: Lost webhooks are not being made up for.
