package dev.pdfprinter.delivery.storage;

import dev.pdfprinter.testservers.FaultProxy;
import dev.pdfprinter.testservers.MinioServer;

class MinioTest extends ServerContract {
  private String bucket;

  @Override
  void prepare() {
    bucket = MinioServer.shared().newBucket();
    proxy = FaultProxy.to(MinioServer.shared().port());
  }

  @Override
  StorageSettings settings() {
    return new StorageSettings("s3://" + bucket)
        .endpoint("http://127.0.0.1:" + proxy.port())
        .login(MinioServer.ACCESS_KEY, MinioServer.SECRET_KEY);
  }
}
