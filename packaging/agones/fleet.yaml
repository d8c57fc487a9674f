# A fleet of Breakwater servers. The image has the name that packaging/Dockerfile gives it. If the cluster
# pulls from a registry, push the image there, and put that name below.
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
              image: breakwater-server
              imagePullPolicy: IfNotPresent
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
