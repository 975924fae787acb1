# promtool test rules alerts.test.yaml
rule_files: [alerts.yaml]
tests:
  - name: one of two replicas losing the database is no alert; both is
    interval: 1m
    input_series:
      - {series: 'stayput_up{instance="a"}', values: 0x20}
      - {series: 'stayput_up{instance="b"}', values: 1x9 0x10}
    promql_expr_test:
      - {eval_time: 9m, expr: ALERTS, exp_samples: []}
      - eval_time: 13m
        expr: count by (alertname) (ALERTS{alertstate="firing"})
        exp_samples: [{labels: '{alertname="StayputDown"}', value: 1}]

  - name: each other alert is quiet on a healthy server and fires on its trouble
    interval: 1m
    input_series:
      - {series: stayput_up, values: 1x20}
      - {series: stayput_queue_age_seconds, values: 2x9 400x10}
      - {series: 'stayput_runs_total{outcome="gave_up"}', values: 0x9 1x10}
      - {series: 'stayput_rate_limit_remaining{installation="7"}', values: 4000x9 20x10}
      - {series: stayput_sweep_age_seconds, values: 30x9 2000x10}
    promql_expr_test:
      - {eval_time: 9m, expr: ALERTS, exp_samples: []}
      - eval_time: 16m
        expr: count by (alertname) (ALERTS{alertstate="firing"})
        exp_samples:
          - {labels: '{alertname="StayputBehind"}', value: 1}
          - {labels: '{alertname="StayputGaveUp"}', value: 1}
          - {labels: '{alertname="StayputRateLimitLow"}', value: 1}
          - {labels: '{alertname="StayputSweepStalled"}', value: 1}
