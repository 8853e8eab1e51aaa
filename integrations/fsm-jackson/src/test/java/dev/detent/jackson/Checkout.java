package dev.detent.jackson;

import dev.detent.annotations.After;
import dev.detent.annotations.OnEvent;
import dev.detent.annotations.State;
import dev.detent.annotations.StateMachine;
import java.math.BigDecimal;
import java.util.List;
import java.util.stream.Stream;

/** A stored machine with no context, whose states carry all that it knows. */
@StateMachine(initial = Checkout.Empty.class, events = Checkout.Event.class, persistent = true)
final class Checkout {
  sealed interface Event {}

  record Add(String item) implements Event {}

  record Pay(Means means) implements Event {}

  record Confirm() implements Event {}

  sealed interface Means {}

  record Card(String last4) implements Means {}

  record Voucher(BigDecimal value) implements Means {}

  record Customer(String name) {}

  @State(id = 1)
  static final class Empty {
    @OnEvent
    Cart begin(Add add) {
      return new Cart(new Customer("Ada"), List.of(add.item()));
    }
  }

  @State(id = 2, data = true, formerIds = 12, initial = Cart.Browsing.class)
  record Cart(Customer customer, List<String> items) {
    @OnEvent
    Cart add(Add add) {
      return new Cart(customer, Stream.concat(items.stream(), Stream.of(add.item())).toList());
    }

    @State(id = 3)
    static final class Browsing {
      @OnEvent
      Paying pay(Pay pay) {
        return new Paying(pay.means());
      }
    }

    @State(id = 4, data = true)
    record Paying(Means means) implements Ending {
      @OnEvent
      Paid confirm(Confirm confirm, Cart cart) {
        return new Paid(cart.customer(), cart.items().size());
      }

      @After(60_000)
      Ending expire() {
        return means instanceof Voucher ? this : new Abandoned();
      }
    }
  }

  sealed interface Ending {}

  @State(id = 5, data = true, terminal = true)
  record Paid(Customer customer, int items) {}

  @State(id = 6, data = true, terminal = true)
  record Abandoned() implements Ending {}
}
