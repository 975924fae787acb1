apiVersion: v1
kind: Service
metadata:
  name: stayput
spec:
  ports:
    - name: http
      port: 80
      targetPort: http
