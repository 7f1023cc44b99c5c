package com.example.billing;

import dev.pdfprinter.queue.database.Database;
import dev.pdfprinter.queue.database.DatabaseSettings;
import dev.pdfprinter.queue.schema.Schema;
import dev.pdfprinter.queue.submit.NewJob;
import dev.pdfprinter.queue.submit.Producer;
import dev.pdfprinter.render.job.Renderer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;

/** Renders invoice.xml as a preview, and hands it to the queue in a transaction of its own. */
public final class Billing {
  private static final String URL = "jdbc:sqlite:billing.db";

  public static void main(String[] args) throws IOException, SQLException {
    String xml = Files.readString(Path.of("invoice.xml"));

    Renderer renderer = Renderer.builder().build();
    Files.write(Path.of("invoice.pdf"), renderer.render(xml, null).pdf());

    // In production, "pdf-printer db migrate" does this.
    try (Database database = Database.open(DatabaseSettings.of(URL, null, null))) {
      new Schema(database).migrate();
    }

    try (Connection connection = DriverManager.getConnection(URL)) {
      connection.setAutoCommit(false);
      // The job is committed with whatever else you write here, or not at all.
      long id = Producer.enqueue(connection, NewJob.of(xml).to("customer@example.com")).id();
      connection.commit();
      System.out.println("Wrote invoice.pdf and enqueued job " + id + ".");
    }
  }
}
