apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: stayput
spec:
  maxUnavailable: 1
  selector:
    matchLabels:
      app.kubernetes.io/name: stayput
