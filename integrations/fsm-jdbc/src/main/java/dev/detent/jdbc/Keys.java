package dev.detent.jdbc;

import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;

/** All the keys of a table in order, read a page at a time and with no transaction left open. */
record Keys(Transactions transactions, Table table) implements Iterable<String> {
  private static final int PAGE = 100;

  @Override
  public Iterator<String> iterator() {
    return Stream.iterate(
            after(""), page -> !page.isEmpty(), page -> after(page.get(page.size() - 1)))
        .flatMap(List::stream)
        .iterator();
  }

  private List<String> after(String key) {
    return transactions.run(sql -> table.keys(sql, key, PAGE));
  }
}
