# Only /webhook is public. Let the controller pass bodies of 25 MB.
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: stayput
spec:
  tls:
    - hosts: [stayput.example.com]
      secretName: stayput-tls
  rules:
    - host: stayput.example.com
      http:
        paths:
          - path: /webhook
            pathType: Exact
            backend:
              service:
                name: stayput
                port:
                  name: http
