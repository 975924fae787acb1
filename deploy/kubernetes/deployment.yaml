apiVersion: apps/v1
kind: Deployment
metadata:
  name: stayput
spec:
  replicas: 2
  strategy:
    rollingUpdate:
      maxUnavailable: 0
  template:
    metadata:
      annotations:
        prometheus.io/scrape: "true"
        prometheus.io/port: "8080"
    spec:
      automountServiceAccountToken: false
      # The Service's own variables would be named STAYPUT_* too.
      enableServiceLinks: false
      # The sleep below, 20 seconds for running reviews, and the last requests.
      terminationGracePeriodSeconds: 40
      securityContext:
        runAsNonRoot: true
        runAsUser: 65532
        runAsGroup: 65532
        fsGroup: 65532
        seccompProfile:
          type: RuntimeDefault
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels:
              app.kubernetes.io/name: stayput
      containers:
        - name: stayput
          image: stayput
          env:
            - name: STAYPUT_CREDENTIALS_DIR
              value: /credentials
            - name: STAYPUT_DATABASE_URL
              valueFrom:
                secretKeyRef:
                  name: stayput-database
                  key: url
          ports:
            - name: http
              containerPort: 8080
          # Not /readyz: a restart does not bring a database back.
          livenessProbe:
            httpGet:
              path: /healthz
              port: http
            timeoutSeconds: 5
          readinessProbe:
            httpGet:
              path: /readyz
              port: http
            periodSeconds: 5
            timeoutSeconds: 3
          lifecycle:
            # Until the ingress has stopped sending webhooks here.
            preStop:
              sleep:
                seconds: 5
          resources:
            requests:
              cpu: 100m
              memory: 256Mi
            limits:
              # STAYPUT_MEMORY_MB, 2048 by default, and room for the rest.
              memory: 3Gi
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities:
              drop: [ALL]
          volumeMounts:
            - name: credentials
              mountPath: /credentials
              readOnly: true
      volumes:
        - name: credentials
          secret:
            secretName: stayput-credentials
            defaultMode: 288 # 0440
