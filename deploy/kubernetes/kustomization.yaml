# Replicas on Postgres. docs/app.md says how to make the two secrets that they need.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: stayput
resources:
  - deployment.yaml
  - disruption-budget.yaml
  - ingress.yaml
  - service.yaml
labels:
  - includeSelectors: true
    pairs:
      app.kubernetes.io/name: stayput
images:
  # Where you pushed the image that the Dockerfile builds.
  - name: stayput
    newName: registry.example.com/stayput
    newTag: 0.1.0
