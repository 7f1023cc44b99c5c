apiVersion: keda.sh/v1alpha1
kind: ScaledObject
metadata:
  name: pdf-printer-worker
spec:
  scaleTargetRef:
    name: pdf-printer-worker
  minReplicaCount: 0
  maxReplicaCount: 8
  pollingInterval: 10
  cooldownPeriod: 120
  triggers:
    - type: postgresql
      authenticationRef:
        name: pdf-printer-database
      metadata:
        # Jobs that are due, waiting for a retry, or held by a worker, which may be a dead one.
        query: SELECT count(*) FROM job_backlog
        # One worker for this many jobs, and one as soon as there is any.
        targetQueryValue: "2000"
---
apiVersion: keda.sh/v1alpha1
kind: TriggerAuthentication
metadata:
  name: pdf-printer-database
spec:
  secretTargetRef:
    - parameter: connection
      name: pdf-printer-scaler
      key: connection
