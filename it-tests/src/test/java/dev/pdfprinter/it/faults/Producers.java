package dev.pdfprinter.it.faults;

import dev.pdfprinter.it.faults.Evidence.Fate;
import dev.pdfprinter.it.faults.Order.Kind;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.function.Supplier;

/** Two upstream systems that keep the queue filled by plain SQL, and at times roll back. */
final class Producers implements AutoCloseable {
  private static final int MOST_IN_A_TRANSACTION = 50;
  private static final int MOST_PARTS = 10;

  private final Table table;
  private final int backlog;
  private final Random random;
  private final Map<Order, Fate> fates = new ConcurrentHashMap<>();
  private final ReadWriteLock pause = new ReentrantReadWriteLock(true);
  private final List<Client> clients;
  private int numbers;
  private int draws;
  private int transactions;
  private int committed;

  Producers(Table table, int backlog, long seed) {
    this.table = table;
    this.backlog = backlog;
    random = new Random(seed);
    clients = List.of(new Client(table, this::produce), new Client(table, this::produce));
  }

  /** Counts the children of runs too. */
  synchronized int committed() {
    return committed;
  }

  Map<Order, Fate> fates() {
    return fates;
  }

  boolean isNote(String key) {
    return fates.containsKey(new Order(key, Kind.NOTE, List.of()));
  }

  /** Meanwhile, nothing is inserted but what the action submits. */
  void pauseFor(Runnable action) {
    pause.writeLock().lock();
    try {
      action.run();
    } finally {
      pause.writeLock().unlock();
    }
  }

  Order submitRun(int parts) {
    return submit(() -> List.of(run(parts))).get(0);
  }

  void submitBacklog() {
    submit(() -> draw(backlog));
  }

  private List<Order> submit(Supplier<List<Order>> fresh) {
    List<Order> submitted = new ArrayList<>();
    World.until(
        "the jobs are committed",
        () -> {
          try (Connection connection = table.connect()) {
            List<Order> orders = fresh.get();
            transact(connection, orders, false);
            return submitted.addAll(orders);
          }
        });
    return submitted;
  }

  static void insert(Connection connection, List<Order> orders) throws SQLException {
    String sql =
        "INSERT INTO job_queue (dedupe_key, doc_type, recipients, content) VALUES (?, ?, ?, ?)";
    try (PreparedStatement insert = connection.prepareStatement(sql)) {
      for (Order order : orders) {
        insert.setString(1, order.key());
        insert.setString(2, order.type());
        insert.setString(3, order.recipients());
        insert.setString(4, order.content());
        insert.addBatch();
      }
      insert.executeBatch();
    }
  }

  private Duration produce(Connection connection) throws SQLException {
    pause.readLock().lock();
    try {
      if (table.backlog() >= backlog) {
        return Duration.ofMillis(200);
      }
      List<Order> orders = draw(1 + random.nextInt(MOST_IN_A_TRANSACTION));
      transact(connection, orders, rollsBackNext());
      return Duration.ZERO;
    } finally {
      pause.readLock().unlock();
    }
  }

  private void transact(Connection connection, List<Order> orders, boolean rollsBack)
      throws SQLException {
    Fate fate = Fate.ROLLED_BACK;
    try {
      connection.setAutoCommit(false);
      insert(connection, orders);
      if (rollsBack) {
        connection.rollback();
      } else {
        fate = Fate.UNKNOWN;
        connection.commit();
        fate = Fate.COMMITTED;
      }
    } finally {
      settle(orders, fate);
    }
  }

  private synchronized boolean rollsBackNext() {
    return ++transactions % 10 == 0;
  }

  private synchronized List<Order> draw(int count) {
    List<Order> orders = new ArrayList<>();
    while (orders.size() < count) {
      Kind kind = Kind.draw(draws++, random);
      orders.add(
          kind == Kind.RUN ? run(1 + random.nextInt(MOST_PARTS)) : Order.numbered(numbers++, kind));
    }
    return orders;
  }

  private synchronized Order run(int count) {
    List<Order> parts = new ArrayList<>();
    while (parts.size() < count) {
      parts.add(Order.numbered(numbers++, random.nextInt(10) == 0 ? Kind.PAPER_PART : Kind.PART));
    }
    return new Order(Order.numbered(numbers++, Kind.RUN).key(), Kind.RUN, parts);
  }

  private synchronized void settle(List<Order> orders, Fate fate) {
    for (Order order : orders) {
      fates.put(order, fate);
      committed += fate == Fate.COMMITTED ? 1 + order.parts().size() : 0;
    }
  }

  @Override
  public void close() {
    clients.forEach(Client::close);
  }
}
