import { z } from 'zod';
import { between, totalLength } from './basics.js';
import { rowsSchema } from './components.js';

const trimmed = (maxLength: number): z.ZodString => z.string().trim().max(maxLength);
const picture = z.object({ url: z.url({ protocol: /^(https?|attachment)$/ }) });

const embed = z.object({
  title: trimmed(256).optional(),
  description: trimmed(4096).optional(),
  url: z.url().optional(),
  color: between(0, 0xffffff).optional(),
  timestamp: z.string().optional(),
  author: z.object({ name: trimmed(256) }).optional(),
  footer: z.object({ text: trimmed(2048) }).optional(),
  image: picture.optional(),
  thumbnail: picture.optional(),
  fields: z
    .array(z.object({ name: trimmed(256), value: trimmed(1024), inline: z.boolean().optional() }))
    .max(25)
    .optional(),
});

export type Embed = z.output<typeof embed>;

function textsOf({ title, description, author, footer, fields = [] }: Embed): (string | undefined)[] {
  return [title, description, author?.name, footer?.text, ...fields.flatMap((f) => [f.name, f.value])];
}

const embeds = z
  .array(embed.refine((one) => totalLength(textsOf(one)) || one.image || one.thumbnail, 'an embed is empty'))
  .max(10)
  .refine((all) => totalLength(all.flatMap(textsOf)) <= 6000, 'embeds hold at most 6000 characters in all');

const ids = z.array(z.string().regex(/^\d+$/)).max(100).default([]);

const allowedMentions = z
  .object({ parse: z.array(z.enum(['users', 'roles', 'everyone'])).default([]), users: ids, roles: ids })
  .refine(
    (allowed) => !allowed.parse.some((kind) => kind !== 'everyone' && allowed[kind].length > 0),
    'a kind cannot be both parsed and listed',
  );

const attachment = z.object({
  id: z.coerce.string(),
  filename: z.string().optional(),
  description: z.string().max(1024).nullish(),
});

/** In an edit, a missing field is kept and a null one is cleared. */
export const messageSchema = z.object({
  content: z.string().max(2000).nullish(),
  embeds: embeds.nullish(),
  components: rowsSchema.nullish(),
  attachments: z.array(attachment).nullish(),
  allowed_mentions: allowedMentions.nullish(),
  flags: z.int().nullish(),
  nonce: z.union([z.string().max(25), z.int()]).nullish(),
  enforce_nonce: z.boolean().nullish(),
});

export type MessageBody = z.output<typeof messageSchema>;
export type AllowedMentions = z.output<typeof allowedMentions>;
