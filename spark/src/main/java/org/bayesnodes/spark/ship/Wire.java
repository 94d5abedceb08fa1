package org.bayesnodes.spark.ship;

import com.esotericsoftware.kryo.kryo5.Kryo;
import com.esotericsoftware.kryo.kryo5.Serializer;
import com.esotericsoftware.kryo.kryo5.io.Input;
import com.esotericsoftware.kryo.kryo5.io.Output;
import com.esotericsoftware.kryo.kryo5.objenesis.strategy.StdInstantiatorStrategy;
import com.esotericsoftware.kryo.kryo5.serializers.CollectionSerializer;
import com.esotericsoftware.kryo.kryo5.serializers.MapSerializer;
import com.esotericsoftware.kryo.kryo5.util.DefaultInstantiatorStrategy;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.bayesnodes.contract.ModelKind;
import org.bayesnodes.model.registry.Models;

/**
 * Turns values into bytes and back, field by field, so a model needs no code for it. Both ends run
 * the same jar, and the bytes are never stored.
 */
public final class Wire {
  private static final ThreadLocal<Kryo> KRYO = ThreadLocal.withInitial(Wire::kryo);

  private Wire() {}

  public static byte[] write(Object value) {
    Output bytes = new Output(1024, -1);
    KRYO.get().writeClassAndObject(bytes, value);
    return bytes.toBytes();
  }

  /** The caller knows what was written. */
  @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"})
  public static <T> T read(byte[] bytes) {
    return (T) KRYO.get().readClassAndObject(new Input(bytes));
  }

  private static Kryo kryo() {
    Kryo kryo = new Kryo();
    kryo.setRegistrationRequired(false);
    kryo.setReferences(true);
    kryo.setInstantiatorStrategy(new DefaultInstantiatorStrategy(new StdInstantiatorStrategy()));
    kryo.addDefaultSerializer(ModelKind.class, new KindById());
    kryo.addDefaultSerializer(Collections.unmodifiableMap(Map.of()).getClass(), new MapCopy());
    kryo.addDefaultSerializer(Collections.nCopies(1, "").getClass(), new ListCopy());
    kryo.register(ZonedDateTime.class, new ZonedByInstant());
    kryo.register(double[].class, new PackedNumbers());
    return kryo;
  }

  /** Kryo's own form has no offset, so it confuses the two hours in which clocks are set back. */
  private static final class ZonedByInstant extends Serializer<ZonedDateTime> {
    @Override
    public void write(Kryo kryo, Output bytes, ZonedDateTime time) {
      bytes.writeLong(time.toEpochSecond());
      bytes.writeInt(time.getNano());
      bytes.writeString(time.getZone().getId());
    }

    @Override
    public ZonedDateTime read(Kryo kryo, Input bytes, Class<? extends ZonedDateTime> type) {
      return Instant.ofEpochSecond(bytes.readLong(), bytes.readInt())
          .atZone(ZoneId.of(bytes.readString()));
    }
  }

  /** Each kind exists once, and is compared by identity. */
  private static final class KindById extends Serializer<ModelKind> {
    @Override
    public void write(Kryo kryo, Output bytes, ModelKind kind) {
      bytes.writeString(kind.id());
    }

    @Override
    public ModelKind read(Kryo kryo, Input bytes, Class<? extends ModelKind> type) {
      return Models.byId(bytes.readString()).orElseThrow();
    }
  }

  /** For a map that cannot be filled after it is made. */
  private static final class MapCopy extends MapSerializer<Map<?, ?>> {
    @Override
    protected Map<?, ?> create(Kryo kryo, Input bytes, Class<? extends Map<?, ?>> type, int size) {
      return new LinkedHashMap<>();
    }
  }

  /** For such a list. */
  private static final class ListCopy extends CollectionSerializer<List<?>> {
    @Override
    protected List<?> create(Kryo kryo, Input bytes, Class<? extends List<?>> type, int size) {
      return new ArrayList<>(size);
    }
  }
}
