# A fleet of Breakwater servers. Build the image from packaging/Dockerfile, and put its name below.
apiVersion: agones.dev/v1
kind: Fleet
metadata:
  name: breakwater
spec:
  replicas: 2
  template:
    spec:
      ports:
        - name: game
          containerPort: 27015
          protocol: UDP
      health:
        initialDelaySeconds: 10
        periodSeconds: 5
        failureThreshold: 3
      counters:
        players:
          count: 0
          capacity: 64
      template:
        spec:
          containers:
            - name: breakwater
              image: breakwater-server:0.1.0
              args: [--max-players=64, --exit-when-empty=60, --log-format=json, --metrics-bind=0.0.0.0,
                     --metrics-port=9100]
              resources:
                requests: {cpu: 250m, memory: 128Mi}
                limits: {memory: 1Gi}
              securityContext:
                runAsNonRoot: true
                allowPrivilegeEscalation: false
                readOnlyRootFilesystem: true
                capabilities: {drop: [ALL]}
              volumeMounts:
                - {name: data, mountPath: /data}
          volumes:
            - {name: data, emptyDir: {}}
