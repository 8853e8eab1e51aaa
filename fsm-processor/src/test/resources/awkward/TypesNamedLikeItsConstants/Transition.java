final class Transition {}
