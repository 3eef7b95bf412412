# Two replicas on a Redis or Valkey of your own. Set the image and the store, and put an Ingress in front.

apiVersion: v1
kind: Secret
metadata: {name: tictactoe}
stringData:
  TICTACTOE_STORE: rediss://games:password@redis.example:6380/0
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: tictactoe}
spec:
  replicas: 2
  selector:
    matchLabels: {app: tictactoe}
  template:
    metadata:
      labels: {app: tictactoe}
    spec:
      containers:
        - name: tictactoe
          image: registry.example/tictactoe:2.0.0
          # The delay gives the cluster time to stop sending requests to a pod that is ending.
          args: [--drain-delay=10s, --rate-limit=5, --client-ip-header=X-Forwarded-For]
          envFrom:
            - secretRef: {name: tictactoe}
          ports:
            - {name: http, containerPort: 8080}
          readinessProbe:
            httpGet: {path: /ready, port: http}
            periodSeconds: 2
            timeoutSeconds: 3
          livenessProbe:
            httpGet: {path: /health, port: http}
          resources:
            requests: {cpu: 500m, memory: 256Mi}
            limits: {cpu: "2", memory: 1Gi}
          securityContext:
            runAsNonRoot: true
            readOnlyRootFilesystem: true
            allowPrivilegeEscalation: false
            capabilities: {drop: [ALL]}
---
apiVersion: v1
kind: Service
metadata: {name: tictactoe}
spec:
  selector: {app: tictactoe}
  ports:
    - {port: 80, targetPort: http}
